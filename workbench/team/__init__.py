"""This package keeps what a team shares about its designs: versions, comments, playtests and games in progress."""
