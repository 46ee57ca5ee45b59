"""Picture files and zips as phones, drawing programs and other systems make them."""

import base64
import io
import struct
import zipfile
import zlib
from pathlib import Path

from PIL import ExifTags, Image

SMALL = (Path(__file__).parent / "small.toml").read_text(encoding="utf-8")
RED, GREEN, BLUE, YELLOW, WHITE = (220, 30, 30), (30, 200, 30), (30, 30, 220), (230, 230, 30), (255, 255, 255)
#: Clockwise from the top left.
CORNERS = [RED, GREEN, BLUE, YELLOW]
WHERE = b"Kitchen table"
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(100)


def quartered(size=(120, 80)):
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, YELLOW, BLUE])
    return image.resize(size, Image.Resampling.NEAREST)


def saved(image, form="PNG", **options):
    file = io.BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def plain(colour, size=(600, 400), form="PNG"):
    return saved(Image.new("RGB", size, colour), form)


def phone_photo(image=None, turn=6, form="JPEG", **options):
    """Stored as the sensor lay, with its location in its tags, in its notes and in a video after its end."""
    tags, flips = Image.Exif(), Image.Transpose
    tags[ExifTags.Base.Orientation] = turn
    tags.get_ifd(ExifTags.IFD.GPSInfo).update({1: "N", 2: (55.0, 45.0, 21.0), 18: WHERE.decode()})
    ways = {2: flips.FLIP_LEFT_RIGHT, 3: flips.ROTATE_180, 4: flips.FLIP_TOP_BOTTOM, 5: flips.TRANSPOSE}
    ways |= {6: flips.ROTATE_90, 7: flips.TRANSVERSE, 8: flips.ROTATE_270}
    image = image or quartered()
    stored = image.transpose(ways[turn]) if turn in ways else image
    return saved(stored, form, exif=tags, xmp=WHERE, comment=WHERE, **options) + b"ftypmp42" + WHERE


def svg(inside, size='viewBox="0 0 30 20"'):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {names} {size}>{inside}</svg>".encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def with_map_picture(path, text=SMALL):
    return text.replace("[maps.main]", f"[maps.main]\npicture = '{path}'")


def design_in(folder, path="pictures/map.jpg", content=None):
    """Write a design whose main map has a picture, and return its file."""
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    (folder / path).write_bytes(content or phone_photo())
    (folder / "game.toml").write_text(with_map_picture(path), encoding="utf-8")
    return folder / "game.toml"


def opened(uri):
    return Image.open(io.BytesIO(base64.b64decode(uri.partition(",")[2])))


def named(colour):
    """The one of our colours that a compressed pixel has, or else the pixel."""
    near = (each for each in (*CORNERS, WHITE) if max(abs(a - b) for a, b in zip(each, colour, strict=False)) < 40)
    return next(near, colour)


def corners(uri):
    image = opened(uri).convert("RGB")
    spots = ((0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85))
    return [named(image.getpixel((int(x * image.width), int(y * image.height)))) for x, y in spots]


def png_of(width, height):
    """It only claims that size."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    small = plain(RED, (1, 1))
    return small[:12] + header + zlib.crc32(header).to_bytes(4) + small[33:]


def reusing(levels):
    """An SVG of ten shapes to the power of `levels`."""
    groups = (f'<g id="g{n + 1}">{f"""<use href="#g{n}"/>""" * 10}</g>' for n in range(levels))
    return svg(f'<rect id="g0" width="1" height="1"/>{"".join(groups)}')
