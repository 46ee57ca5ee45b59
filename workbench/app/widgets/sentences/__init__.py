"""This package is the editor in which a thing's sentences are typed, or built from drop-downs."""
