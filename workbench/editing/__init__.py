"""This package changes designs. Each game declares what can be edited, and the edits here serve every game."""
