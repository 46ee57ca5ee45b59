"""This package holds the skirmish's rules, one module a topic. `legality` says what may be done, and `turn` does it."""
