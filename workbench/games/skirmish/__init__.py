"""Fantasy Skirmish as designers meet it: its file keys, checks, statistics and wording."""
