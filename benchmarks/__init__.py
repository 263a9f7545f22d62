"""Measurements, run on request with `python -m benchmarks`. See docs/performance.md."""
