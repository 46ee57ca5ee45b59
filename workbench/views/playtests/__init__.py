"""This package draws and words people's games beside the bots'."""
