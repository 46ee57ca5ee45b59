"""This package has the parts of the Tune page: the form, the tab's search, and its result."""
