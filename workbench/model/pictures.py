"""This module holds a designer's own pictures. None of them affects play, and no file is read until it is drawn."""

from dataclasses import dataclass, field
from typing import NamedTuple

from workbench.model.crop import Crop
from workbench.model.errors import InputError, Problem
from workbench.model.keyed_errors import shown

#: What can have a picture besides things: a deck's back, a map, and one of a game's standard map symbols.
BACKS, MAPS, SYMBOLS = "backs", "maps", "symbols"
#: The width over the height of the picture on a card's face, and of a card's back.
CARD_SHAPE, BACK_SHAPE = 3 / 2, 5 / 7


class PictureError(InputError):
    """This error has the rest of a sentence about a picture, such as "is damaged. Save it again."."""


class Drawn(NamedTuple):
    """A `Drawn` is a picture cut to a frame, or why there is none."""

    #: A `data:` address of a JPEG, or of a PNG if it is see-through.
    uri: str = ""
    trouble: str = ""
    #: How many of the picture's own pixels lie across the frame. A drawing has as many as are wanted.
    pixels_across: float = 0
    #: The zoom that it was drawn at, and the width over the height of the whole picture.
    zoom: float = 100
    shape: float = 1


class PictureFile:
    """A `PictureFile` is equal to any other with the same content. This one is not there; its subclass is."""

    def __init__(self, absence: str) -> None:
        #: Why it is not there, as the rest of a sentence.
        self.absence = absence

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, PictureFile) and self.digest == other.digest)

    def __hash__(self) -> int:
        return 0  # A design is hashed at every slider's move, which must read no file.

    @property
    def digest(self) -> str:
        """This is a hash of the `content`, or "" if there is none."""
        return ""

    def content(self) -> bytes:
        """Return the file without its location data, scripts and the like, or raise a `PictureError`."""
        raise PictureError(self.absence)

    def drawn(self, crop: Crop, width: int, height: int, ground: str = "") -> Drawn:
        """Draw it upright in a frame of so many pixels. With a `ground` colour, nothing in it is see-through."""
        return Drawn(trouble=self.absence)


NO_FILE = PictureFile("did not come with the design. Open the design's zip, or drop the picture on it again.")


@dataclass(frozen=True)
class Picture:
    """A `Picture` is one use of a picture file, such as on a card."""

    #: The key of a kind of thing, or `BACKS`, `MAPS` or `SYMBOLS`; and the id of the one that it is on.
    kind: str
    id: str
    #: What messages call that, such as "the map ice".
    label: str = field(compare=False)
    #: From the design's folder, with forward slashes.
    path: str
    crop: Crop
    file: PictureFile = field(default=NO_FILE, repr=False)

    def drawn(self, width: int, height: int, ground: str = "") -> Drawn:
        """Draw it as it is cropped, in a frame of so many pixels."""
        return self.file.drawn(self.crop, width, height, ground)

    def problem(self, trouble: str) -> Problem:
        """Return a warning that names the picture. `trouble` is the rest of its sentence."""
        message = f"The picture {shown(self.path)} for {self.label} {trouble}"
        return Problem("warning", message, thing=(self.kind, self.id))
