"""This package sets people's games beside the bots'."""
