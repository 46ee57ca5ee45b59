"""This package finds, checks, draws and packs a designer's own pictures."""
