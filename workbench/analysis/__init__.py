"""This package plays batches of games and works out what they say of a design. It draws nothing."""
