"""This package is the board component, which the Board page and the replay viewer share."""
