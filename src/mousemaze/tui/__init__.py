"""The full-screen interface: keys in, rows of styled text out."""
