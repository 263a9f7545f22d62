"""Figures of a search for slides: laid out once, and drawn as SVG or with Pillow."""
