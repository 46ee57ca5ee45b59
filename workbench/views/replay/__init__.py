"""This package shows a replay outside the app."""
