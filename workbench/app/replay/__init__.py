"""The Replay page: stepping through scripts, editing them, and playing on by hand, for any game."""
