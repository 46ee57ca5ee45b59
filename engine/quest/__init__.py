"""This package plays Handbook Quest. Clause numbers (Q3.5) refer to docs/reference/quest-rules.md."""
