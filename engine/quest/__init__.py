"""Handbook Quest: one module a rule topic. Clause numbers (Q3.5) refer to docs/reference/quest-rules.md."""
