"""This package has the parts of the Compare page."""
