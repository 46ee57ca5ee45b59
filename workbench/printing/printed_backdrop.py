"""This module cuts the designer's picture of a map into pieces, so that each page carries only its own."""

import base64
import io
import math
from collections.abc import Sequence

from PIL import Image

from engine.common.grid import Map
from workbench.files.pictures.drawing import data_uri
from workbench.model.legend import Symbol
from workbench.views.board.own_pictures import backdrop_uri, image_svg

#: A cell of 20 mm then has 200 pixels an inch, on a map of up to 25 cells a side.
_PIXELS_A_CELL, _MOST_PIXELS = 160, 4000
#: A piece is printed on one page, which has no use for more.
_MOST_PIXELS_A_PIECE = 2400


class PrintedBackdrop:
    """A `PrintedBackdrop` is the picture of one map, if it has one, at the sharpness of paper."""

    def __init__(self, grid: Map, legend: Sequence[Symbol]) -> None:
        uri = backdrop_uri(grid, legend, _PIXELS_A_CELL, _MOST_PIXELS)
        self._grid, self.is_there = grid, bool(uri)
        self._image = Image.open(io.BytesIO(base64.b64decode(uri.partition(",")[2]))) if uri else None

    def piece(self, left: float, top: float, width: float, height: float) -> str:
        """Draw the picture on the cells that this part of the map touches."""
        if self._image is None:
            return ""
        x, y, cell = max(0, math.floor(left)), max(0, math.floor(top)), self._image.width // self._grid.width
        right, bottom = min(self._grid.width, math.ceil(left + width)), min(self._grid.height, math.ceil(top + height))
        piece = self._image.crop((x * cell, y * cell, right * cell, bottom * cell))
        piece.thumbnail((_MOST_PIXELS_A_PIECE, _MOST_PIXELS_A_PIECE))
        return image_svg(data_uri(piece), x, y, right - x, bottom - y)
