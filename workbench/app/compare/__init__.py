"""This package has the parts of the Compare page: the comparison itself, and the snapshots."""
