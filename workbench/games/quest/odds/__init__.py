"""One fight in the arena, apart from any game: its odds, its bets, and a script of it."""
