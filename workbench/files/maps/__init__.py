"""Reads maps that were drawn elsewhere: in a spreadsheet, a text editor or Tiled."""
