"""This package studies one arena fight, apart from any game: its odds, its bets and its replay."""
