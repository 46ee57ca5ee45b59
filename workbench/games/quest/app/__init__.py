"""The panels of Handbook Quest's Arena page."""
