"""The parts of finding a maze in source code, which is tokenised and never run."""
