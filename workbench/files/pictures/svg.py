"""This module makes an SVG harmless, and turns it into pixels. No browser and no PDF is ever given a designer's SVG."""

import base64
import binascii
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, ParseError, register_namespace, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from workbench.files.pictures.cleaning import DAMAGED, cleaned_raster, is_raster, open_raster
from workbench.files.pictures.limits import MAX_PIXELS, MAX_SVG_BYTES, MAX_SVG_SECONDS, MAX_SVG_SHAPES
from workbench.files.xml_swelling import can_swell
from workbench.model.pictures import PictureError

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_SHAPES = re.compile(
    "svg|g|defs|symbol|use|switch|style|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|image"
    "|clipPath|mask|marker|pattern|linearGradient|radialGradient|stop|filter|fe[A-Z][A-Za-z]+"
)
_OUTSIDE_STYLE = re.compile(r"""@import[^;]*;?|url\((?!\s*["']?#)[^)]*\)?""", re.IGNORECASE)
#: An escape can spell any of the others.
_DOUBTFUL_STYLE = re.compile(rf"\\|image-set\(|image\(|src\(|{_OUTSIDE_STYLE.pattern}", re.IGNORECASE)
_REUSED = re.compile(r"""(?:^|url\(\s*["']?)#([^"')]+)""")
_DEEPEST = 100
_TOO_INTRICATE = "is too intricate to draw. Export it as a PNG."
_DECLARES = "declares XML entities or defaults of its own. Export it as a plain SVG, or a PNG."
_DRAWER = Path(__file__).with_name("svg_drawer.py")

register_namespace("", _SVG)
register_namespace("xlink", _XLINK)


def is_svg(content: bytes) -> bool:
    """Tell whether a file starts as an SVG does, whatever it is called."""
    start = content[:20_000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return start.startswith(b"<") and bool(re.search(rb"<(\w+:)?svg\b", start))


def cleaned_svg(content: bytes) -> bytes:
    """Return an SVG with only its shapes: no script, link, note or address of another file."""
    if len(content) > MAX_SVG_BYTES:
        raise PictureError(f"is too large: an SVG may have up to {MAX_SVG_BYTES // 10**6} MB. Export it as a PNG.")
    if content.count(b"<") - content.count(b"</") > MAX_SVG_SHAPES or content.count(b"=") > 6 * MAX_SVG_SHAPES:
        raise PictureError(_TOO_INTRICATE)
    if can_swell(content):
        raise PictureError(_DECLARES)
    try:
        root = fromstring(content)
    except DefusedXmlException:
        raise PictureError(_DECLARES) from None
    except (ParseError, ValueError, LookupError):
        raise PictureError(DAMAGED) from None
    if _name(root) != "svg":
        raise PictureError(DAMAGED)
    if _clean(root, 0) > MAX_PIXELS["PNG"]:
        raise PictureError("has photographs inside it with too many pixels. Export it as a PNG.")
    _count_shapes(root, {each.get("id", ""): each for each in root.iter()}, {}, 0)
    return bytes(tostring(root, encoding="utf-8"))


def svg_as_png(clean: bytes, side: int) -> bytes:
    """Draw a cleaned SVG with this many pixels on its longer side.

    That is done in an empty folder by a process of its own, which a drawing that never ends cannot take us down with.
    """
    with TemporaryDirectory() as folder:
        Path(folder, "picture.svg").write_bytes(clean)
        try:
            command = [sys.executable, "-P", str(_DRAWER), folder, str(side)]
            return subprocess.run(command, capture_output=True, check=True, timeout=MAX_SVG_SECONDS).stdout
        except subprocess.TimeoutExpired:
            raise PictureError(_TOO_INTRICATE) from None
        except subprocess.CalledProcessError:
            raise PictureError("cannot be drawn. Export it as a PNG.") from None


def _name(element: Element) -> str:
    name = element.tag.removeprefix(f"{{{_SVG}}}")
    return "g" if name == "a" else name


def _clean(element: Element, depth: int) -> int:
    """Clean an element and all within it, and return how many pixels the photographs in it have."""
    if depth > _DEEPEST:
        raise PictureError(_TOO_INTRICATE)
    name, given, pixels = _name(element), element.attrib, 0
    element.tag, element.attrib = f"{{{_SVG}}}{name}", {}
    for key, value in given.items():
        if key in ("href", f"{{{_XLINK}}}href"):
            if name != "g" and value.startswith("#"):
                element.set(key, value)
            elif photograph := _photograph(value):
                image = open_raster(photograph)
                pixels += image.width * image.height
                element.set(key, f"data:{image.get_format_mimetype()};base64,{base64.b64encode(photograph).decode()}")
        elif not key.lower().startswith(("on", "{")):
            element.set(key, _within_the_file(value))
    if name == "style":
        element.text, element[:] = _within_the_file(element.text or ""), []
    element[:] = [child for child in element if _SHAPES.fullmatch(_name(child))]
    return pixels + sum(_clean(child, depth + 1) for child in element)


def _within_the_file(style: str) -> str:
    style = _OUTSIDE_STYLE.sub("", style)
    return "" if _DOUBTFUL_STYLE.search(style) else style


def _photograph(address: str) -> bytes:
    """Return the cleaned JPEG or PNG that an address holds in itself, or nothing."""
    try:
        content = base64.b64decode(address.partition("base64,")[2]) if address.startswith("data:") else b""
    except (binascii.Error, ValueError):
        return b""
    return cleaned_raster(content) if is_raster(content) else b""


def _count_shapes(element: Element, by_id: dict[str, Element], counts: dict[Element, int], depth: int) -> int:
    """Count what drawing an element draws, and refuse too much: ten shapes that reuse each other can be billions."""
    if element not in counts:
        if depth > 2 * _DEEPEST:
            raise PictureError(_TOO_INTRICATE)
        counts[element] = 0
        reused = (by_id[name] for value in element.attrib.values() for name in _REUSED.findall(value) if name in by_id)
        counts[element] = 1 + sum(_count_shapes(each, by_id, counts, depth + 1) for each in (*element, *reused))
        if counts[element] > MAX_SVG_SHAPES:
            raise PictureError(_TOO_INTRICATE)
    return counts[element]
