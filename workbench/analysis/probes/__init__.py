"""This package lets bots try the tricks that a design's rules invite, to see whether any of them pays."""
