"""The game as a PDF to print and play."""
