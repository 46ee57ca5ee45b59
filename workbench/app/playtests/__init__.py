"""This package has the parts of the Playtests page, which logs people's games and sets them beside the bots'."""
