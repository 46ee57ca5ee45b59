"""This package has the parts of the Compare page: the comparison itself, and what it can be made with."""
