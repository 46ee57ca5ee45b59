"""This package puts what players read into a design's language, with the designer's own terms."""
