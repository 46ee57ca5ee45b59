"""This package tries other values of a design's rules: a sweep of one or two, or a ranking of them all."""
