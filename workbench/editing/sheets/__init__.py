"""This package moves a design's cards, items or figures to and from a spreadsheet that has a row for each."""
