"""This package compares two designs: what differs in them, and what that does to each figure."""
