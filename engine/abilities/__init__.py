"""This package holds what both games need to play the sentences that designers write on their things."""
