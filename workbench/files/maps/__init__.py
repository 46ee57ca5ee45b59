"""This package reads maps that were drawn elsewhere: in a spreadsheet, a text editor or Tiled.

`reading` is the way in. It opens a `Sheet` or a `TiledMap`, takes its `Marks`, and gives each mark a symbol.
"""
