"""The Sweep page. Not built yet."""
