"""The Compare page. Not built yet."""
