"""This module says which part of a picture shows. One crop suits frames of any shape: a card's, and its token's."""

import re
from typing import NamedTuple

from workbench.model.keyed_errors import shown

LEAST_ZOOM, MOST_ZOOM = 10, 1000
_RANGES = {"across": (0, 100), "down": (0, 100), "zoom": (LEAST_ZOOM, MOST_ZOOM)}
_PART = re.compile(r"\s*(across|down|zoom)\s*([0-9]{1,4}(?:\.[0-9]{1,6})?)\s*%?\s*", re.IGNORECASE)


class Crop(NamedTuple):
    """A `Crop` is the point of a picture that goes in the middle of a frame, and how close it is, all in percent."""

    across: float = 50
    down: float = 50
    #: At 100 the picture just fills the frame. None means that, but shows the whole of a see-through picture.
    zoom: float | None = None

    def __str__(self) -> str:
        return ", ".join(f"{key} {round(each, 1):g}" for key, each in self._asdict().items() if each is not None)

    def window(self, size: tuple[int, int], shape: float, *, is_see_through: bool) -> tuple[float, float, float, float]:
        """Return the left, top, width and height of what a frame shows, whose `shape` is its width over its height."""
        wide, high = size
        filling, holding = sorted((wide, high * shape))
        width = filling * 100 / self.zoom if self.zoom else holding if is_see_through else filling
        height = width / shape
        return _start(self.across, width, wide), _start(self.down, height, high), width, height


def read_crop(text: str) -> Crop:
    """Read a crop as a design file gives it, or raise a ValueError with the rest of a sentence about the key."""
    numbers = {}
    for part in filter(str.strip, text.split(",")):
        if not (found := _PART.fullmatch(part)):
            raise ValueError(f'is {shown(text)}. Write it in percent, like this: "across 50, down 30, zoom 150".')
        key, number = found[1].lower(), float(found[2])
        low, high = _RANGES[key]
        if not low <= number <= high:
            raise ValueError(f"has {key} {number:g}. Give a number from {low} to {high}.")
        numbers[key] = number
    return Crop(**numbers)


def _start(middle: float, length: float, whole: int) -> float:
    """Place a window on one axis, so that it leaves no more of a gap beside the picture than it must."""
    low, high = sorted((0, whole - length))
    return min(max(whole * middle / 100 - length / 2, low), high)
