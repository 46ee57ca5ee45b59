"""The Tune page. Not built yet."""
