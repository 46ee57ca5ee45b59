"""This package has the parts of the Pieces page, where a design's things are seen as cards and edited."""
