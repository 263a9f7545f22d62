"""Reading a maze from a picture: decode, sort the colours, find the grid, check it."""
