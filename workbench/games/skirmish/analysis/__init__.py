"""This package declares what to measure, look for, probe, tune and compare in this game."""
