"""This package has the parts of the History page: a design's versions, and the comments on it."""
