"""This package declares how a design of this game is edited on the Board page."""
