"""This package is Fantasy Skirmish as designers meet it. The rules themselves are in `engine.skirmish`."""
