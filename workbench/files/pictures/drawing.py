"""This module cuts a picture to a frame, upright and in the colours of a screen, with only the pixels that it needs."""

import base64
import io
import math
from contextlib import suppress
from functools import lru_cache

from PIL import ExifTags, Image, ImageCms, ImageOps

from workbench.files.pictures.cleaning import DAMAGED, PILLOW_ERRORS, is_raster, open_raster
from workbench.files.pictures.svg import svg_as_png
from workbench.model.crop import Crop
from workbench.model.pictures import Drawn, PictureError

_QUALITY = 85
#: An SVG is drawn at the first of these sizes that is enough, so that most are drawn once.
_SVG_SIDES = (1200, 4000)
_ON_ITS_SIDE = (5, 6, 7, 8)

_svg_as_png = lru_cache(maxsize=64)(svg_as_png)


def draw(clean: bytes, crop: Crop, width: int, height: int, ground: str) -> Drawn:
    """Draw a cleaned picture in a frame of so many pixels, or raise a `PictureError`."""
    is_drawing = not is_raster(clean)
    if is_drawing:
        wanted = max(width, height) * (crop.zoom or 100) / 100
        clean = _svg_as_png(clean, next((side for side in _SVG_SIDES if side >= wanted), _SVG_SIDES[-1]))
    try:
        image, shrunk = _unpacked(clean, crop, width, height)
    except PILLOW_ERRORS:
        raise PictureError(DAMAGED) from None
    is_see_through = image.mode == "RGBA"
    window = crop.window(image.size, width / height, is_see_through=is_see_through)
    framed = _framed(image, window, (width, height), ground or ("#ffffff00" if is_see_through else "#ffffff"))
    zoom = 100 * min(image.width, image.height * width / height) / window[2]
    return Drawn(data_uri(framed), "", math.inf if is_drawing else window[2] * shrunk, zoom, image.width / image.height)


def data_uri(image: Image.Image) -> str:
    """Return a picture as an address that holds it: a PNG if it is see-through, and else a JPEG."""
    form, file = "png" if image.mode == "RGBA" else "jpeg", io.BytesIO()
    image.save(file, form, quality=_QUALITY)
    return f"data:image/{form};base64,{base64.b64encode(file.getvalue()).decode()}"


def _unpacked(clean: bytes, crop: Crop, width: int, height: int) -> tuple[Image.Image, float]:
    """Return the upright picture, with an alpha channel only if it uses one, and how many times it was shrunk."""
    image: Image.Image = open_raster(clean)
    whole = image.size
    upright = whole[::-1] if image.getexif().get(ExifTags.Base.Orientation) in _ON_ITS_SIDE else whole
    share = width / crop.window(upright, width / height, is_see_through=False)[2]
    image.draft(None, (math.ceil(whole[0] * share), math.ceil(whole[1] * share)))
    shrunk = whole[0] / image.width
    ImageOps.exif_transpose(image, in_place=True)
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # Pillow would make white of all 16-bit greys but the darkest.
        image = image.point(lambda grey: grey / 257).convert("L")
    if image.mode != "CMYK":
        mode = "RGBA" if image.has_transparency_data else "RGB"
        image = image if image.mode == mode else image.convert(mode)
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    image.info = {"icc_profile": profile}
    return image, shrunk


def _framed(
    image: Image.Image, window: tuple[float, float, float, float], size: tuple[int, int], ground: str
) -> Image.Image:
    """Return what a window shows of a picture, on a colour where the picture does not reach."""
    left, top, width, height = window
    scale = size[0] / width
    box = max(left, 0), max(top, 0), min(left + width, image.width), min(top + height, image.height)
    x, y, right, bottom = (round((edge - start) * scale) for edge, start in zip(box, (left, top) * 2, strict=True))
    part = image.resize((max(1, right - x), max(1, bottom - y)), Image.Resampling.LANCZOS, box, reducing_gap=2)
    part = _in_screen_colours(part, image.info["icc_profile"])
    frame = Image.new("RGBA" if ground == "#ffffff00" else "RGB", size, ground)
    frame.paste(part, (x, y), part if part.mode != frame.mode else None)
    return frame


def _in_screen_colours(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):  # It is damaged, or for other channels than the picture has.
            screen = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), screen, outputMode=mode) or image
    return image.convert(mode)
