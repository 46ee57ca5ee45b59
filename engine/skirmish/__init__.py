"""This package plays Fantasy Skirmish. Clause numbers (S7.1) refer to docs/reference/skirmish-rules.md."""
