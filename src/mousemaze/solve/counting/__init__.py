"""Counting routes without listing them, one stage to a file. docs/counting.md has an example."""
