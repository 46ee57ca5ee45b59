"""This package says what is printed for the game: its boards, cards, tokens and rulebook."""
