"""This module takes out of a picture file all that is not the picture, such as where a photograph was taken.

Pillow could do that only by compressing it anew. Copying the wanted parts loses no quality, takes milliseconds, and
gives the same bytes on every computer and however often it is done, so a version's code can rest on them.
"""

import io
import re
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import suppress

from PIL import ExifTags, Image
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from workbench.files.pictures.limits import MAX_PIXELS
from workbench.model.pictures import PictureError

DAMAGED = "is damaged or cut short. Save it again from a program for pictures."
#: What Pillow raises for a file that it cannot read.
PILLOW_ERRORS = (OSError, SyntaxError, ValueError, EOFError, struct.error)

_JPEG, _PNG = b"\xff\xd8", b"\x89PNG\r\n\x1a\n"
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_END, _SCAN, _COMMENT, _EXIF = 0xD9, 0xDA, 0xFE, 0xE1
#: The only notes in a JPEG that say what its colours are.
_COLOUR_NOTES = {0xE0: b"JFIF\0", 0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe"}
_PNG_PARTS = (b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP")
#: No real file has more. Each scan of a JPEG is a pass over all its pixels.
_MOST_PNG_PARTS, _MOST_JPEG_PARTS, _MOST_SCANS = 50_000, 2_000, 64


def is_raster(content: bytes) -> bool:
    """Tell whether a file starts as a JPEG or a PNG does, whatever it is called."""
    return content.startswith((_JPEG, _PNG))


def cleaned_raster(content: bytes) -> bytes:
    """Return a JPEG or PNG with only its pixels, its colours and which way up it is, or raise a `PictureError`."""
    clean = b"".join(_jpeg_parts(content) if content.startswith(_JPEG) else _png_parts(content))
    open_raster(clean)
    return clean


def open_raster(content: bytes) -> ImageFile:
    """Open a JPEG or PNG without unpacking it, and refuse one with too many pixels."""
    try:
        image = (JpegImageFile if content.startswith(_JPEG) else PngImageFile)(io.BytesIO(content))
    except PILLOW_ERRORS:
        raise PictureError(DAMAGED) from None
    if image.width * image.height > (most := MAX_PIXELS[str(image.format)]):
        raise PictureError(
            f"has {image.width:,} × {image.height:,} pixels, and a {image.format} may have {most // 10**6} million. "
            "Save it smaller."
        )
    return image


def _jpeg_parts(content: bytes) -> Iterator[bytes]:
    yield _JPEG
    end, scans = len(_JPEG), 0
    for _ in range(_MOST_JPEG_PARTS):
        if not (found := _MARKER.search(content, end)) or scans > _MOST_SCANS:
            break
        start, marker = found.start(), found[0][1]
        if marker == _END:  # What follows may be a phone's video, with a location of its own.
            yield found[0]
            return
        end = start + 2 + max(2, int.from_bytes(content[start + 2 : start + 4]))
        body = content[start + 4 : end]
        if marker == _SCAN:
            scans += 1
            end = after.start() if (after := _MARKER.search(content, end)) else len(content)
        if marker == _EXIF and body.startswith(b"Exif\0\0"):
            if turn := _only_the_turn(body):
                yield found[0] + (len(turn) + 8).to_bytes(2) + b"Exif\0\0" + turn
        elif marker != _COMMENT and (marker >> 4 != 0xE or body.startswith(_COLOUR_NOTES.get(marker, ()))):
            yield content[start:end]
    raise PictureError(DAMAGED)


def _png_parts(content: bytes) -> Iterator[bytes]:
    yield _PNG
    end = len(_PNG)
    for _ in range(_MOST_PNG_PARTS):
        start, end = end, end + 12 + int.from_bytes(content[end : end + 4])
        if end > len(content):
            break
        name, part = content[start + 4 : start + 8], content[start:end]
        if name == b"eXIf" and (turn := _only_the_turn(part[8:-4])):
            yield len(turn).to_bytes(4) + name + turn + zlib.crc32(name + turn).to_bytes(4)
        elif name in _PNG_PARTS:
            if zlib.crc32(part[4:-4]) != int.from_bytes(part[-4:]):
                break
            yield part
        if name == b"IEND":
            return
    raise PictureError(DAMAGED)


def _only_the_turn(exif: bytes) -> bytes:
    """Return EXIF data that says only which way up the picture is, or nothing if it is upright."""
    with suppress(*PILLOW_ERRORS), warnings.catch_warnings(action="ignore"):
        tags = Image.Exif()
        tags.load(exif)
        if (turn := tags.get(ExifTags.Base.Orientation)) in range(2, 9):
            return b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, ExifTags.Base.Orientation, 3, 1, turn, 0, 0)
    return b""
