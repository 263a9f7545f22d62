"""One small unit for each thing the screen can be doing."""
