"""The parts of the Odds page."""
