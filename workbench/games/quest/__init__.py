"""This package is Handbook Quest as designers meet it. The rules themselves are in `engine.quest`."""
