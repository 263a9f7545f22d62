"""The parts of reading a plain grid: finding its lines, and cutting them into tiles."""
