"""Changes to a design: each game declares what can be edited, and the edits here serve every game."""
