"""This package holds the quest's rules, one module a topic. `legality` says what may be done, and `turn` does it."""
