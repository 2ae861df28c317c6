"""The parts of scripts/make-english."""
