"""This module reads a picture file when it is first needed, and remembers what was drawn from it.

Pillow is imported only then, so a command that draws nothing does not wait for it.
"""

import hashlib
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from cachetools import LRUCache

from workbench.files.pictures.limits import MAX_PICTURE_BYTES
from workbench.model.crop import Crop
from workbench.model.pictures import Drawn, PictureError, PictureFile

FROM_AN_IPHONE = (
    "is a HEIC photograph, which the workbench cannot read. Export it as a JPEG, "
    "or choose Most Compatible under the iPhone's Settings, Camera, Formats."
)
OTHER_FORMAT = "is not a PNG, JPEG or SVG. Save it as one of those."
TOO_LARGE = f"is too large: a picture may have up to {MAX_PICTURE_BYTES // 10**6} MB. Save it smaller."

_drawings: LRUCache[tuple[object, ...], Drawn] = LRUCache(64_000_000, lambda drawn: len(drawn.uri) + 1000)
#: By a file's stamp, so that opening a design again hashes nothing.
_digests: LRUCache[str, str] = LRUCache(10_000)
_remembering = threading.Lock()
# One at a time, since a photograph may unpack to 250 MB.
_drawing = threading.Lock()


class StoredPicture(PictureFile):
    """A `StoredPicture` is a picture file in a folder, a zip, the history or memory."""

    def __init__(self, read: Callable[[], bytes], digest: str | None = None) -> None:
        """`read` may raise a `PictureError`. `digest` is given for a file that has been cleaned before."""
        super().__init__("")
        self._read, self._digest, self._trouble = read, digest, ""

    @property
    def digest(self) -> str:
        """This is a hash of the `content`, or "" if there is none."""
        if self._digest is None:
            self._digest = self._hashed()
        return self._digest

    def content(self) -> bytes:
        """Return the file without its location data, scripts and the like, or raise a `PictureError`."""
        return cleaned(self._read())

    def drawn(self, crop: Crop, width: int, height: int, ground: str = "") -> Drawn:
        """Draw it upright in a frame of so many pixels. With a `ground` colour, nothing in it is see-through."""
        from workbench.files.pictures.drawing import draw

        if not self.digest:
            return Drawn(trouble=self._trouble)
        key = self.digest, crop, width, height, ground
        with _remembering:
            drawn = _drawings.get(key)
        if drawn is None:
            try:
                content = self.content()
            except PictureError as error:  # Not remembered, as another file may have the same content.
                return Drawn(trouble=str(error))
            try:
                with _drawing:
                    drawn = draw(content, crop, width, height, ground)
            except PictureError as error:
                drawn = Drawn(trouble=str(error))
            with _remembering:
                _drawings[key] = drawn
        return drawn

    def move_to(self, path: Path) -> None:
        """Read it from this copy from now on, which frees the memory or the upload that held it."""
        self._read = partial(read_picture, path)

    def _hashed(self) -> str:
        try:
            return hashlib.sha256(self.content()).hexdigest()
        except PictureError as error:
            self._trouble = str(error)
            return ""


class PictureInFolder(StoredPicture):
    """A `PictureInFolder` is a file beside a design, as it was when it was found."""

    def __init__(self, place: Path) -> None:
        self.place, self._stamp = place, _stamp_of(place)
        with _remembering:
            super().__init__(self._read_unchanged, _digests.get(self._stamp))

    @property
    def has_changed(self) -> bool:
        """This is true if another program has written to the file, or deleted it, since it was found."""
        return _stamp_of(self.place) != self._stamp

    def _read_unchanged(self) -> bytes:
        if self.has_changed:
            raise PictureError("has changed since the design was opened. Open the design again.")
        return read_picture(self.place)

    def _hashed(self) -> str:
        if digest := super()._hashed():
            with _remembering:
                _digests[self._stamp] = digest
        return digest


def picture_of(content: bytes) -> StoredPicture:
    """Keep a file's content in memory as a picture, or raise a `PictureError` if it cannot be drawn."""
    picture = StoredPicture(partial(bytes, cleaned(content)))
    if trouble := trouble_with(picture):
        raise PictureError(trouble)
    return picture


def trouble_with(file: PictureFile) -> str:
    """Say why a picture cannot be drawn, as the rest of a sentence, or return ""."""
    return file.drawn(Crop(), 16, 16).trouble


def cleaned(content: bytes) -> bytes:
    """Return a PNG, JPEG or SVG with nothing in it but the picture, or raise a `PictureError`."""
    from workbench.files.pictures.cleaning import cleaned_raster, is_raster
    from workbench.files.pictures.svg import cleaned_svg, is_svg

    if len(content) > MAX_PICTURE_BYTES:
        raise PictureError(TOO_LARGE)
    if is_raster(content):
        return cleaned_raster(content)
    if is_svg(content):
        return cleaned_svg(content)
    raise PictureError(FROM_AN_IPHONE if content[4:11] in (b"ftyphei", b"ftypmif") else OTHER_FORMAT)


def suffix_of(clean: bytes) -> str:
    """Return the ending that suits a cleaned picture."""
    return {b"\xff": ".jpg", b"\x89": ".png"}.get(clean[:1], ".svg")


def read_picture(path: Path) -> bytes:
    """Return a file's bytes, to one past the limit. A refusal names no folder, as a visitor may see it."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_PICTURE_BYTES + 1)
    except OSError as error:
        raise PictureError(f"cannot be read: {error.strerror}.") from None


def _stamp_of(path: Path) -> str:
    try:
        facts = path.stat()
    except OSError:
        return ""
    return f"{path} {facts.st_ino} {facts.st_size} {facts.st_mtime_ns} {facts.st_ctime_ns}"
