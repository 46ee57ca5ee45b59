"""This package starts the app's web server, and guards it when a team shares it."""
