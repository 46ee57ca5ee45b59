"""The Findings page. Not built yet."""
