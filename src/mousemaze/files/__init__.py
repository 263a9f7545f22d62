"""From files to mazes and back. docs/files.md describes the pipeline."""
