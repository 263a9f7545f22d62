"""What is remembered from one sitting to the next."""
