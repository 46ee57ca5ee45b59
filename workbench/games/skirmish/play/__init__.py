"""The skirmish in scripts and replays: its words, its refusals and its scenes."""
