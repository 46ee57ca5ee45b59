"""Fantasy Skirmish: one module a phase. Clause numbers (S7.1) refer to docs/reference/skirmish-rules.md."""
