"""This package has the parts of the Replay page, which steps through scripts, edits them and plays on by hand."""
