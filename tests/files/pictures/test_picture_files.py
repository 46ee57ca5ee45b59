import base64
import random

import pytest
from PIL import Image, ImageCms

from tests.designs import picture_files as made
from tests.designs.picture_files import BLUE, CORNERS, GREEN, RED, WHERE, WHITE, corners, opened, quartered, saved, svg
from workbench.files.pictures.stored import cleaned, picture_of
from workbench.model.crop import Crop, read_crop
from workbench.model.pictures import PictureError

WHOLE = Crop()


def drawn(content, crop=WHOLE, size=(60, 40)):
    return picture_of(content).drawn(crop, *size).uri


@pytest.mark.parametrize("form", ["JPEG", "PNG"])
@pytest.mark.parametrize("turn", range(1, 9))
def test_a_phones_photo_comes_out_upright_and_without_its_location(turn, form):
    photo = made.phone_photo(turn=turn, form=form)
    clean = cleaned(photo)
    assert WHERE in photo
    assert WHERE not in clean
    assert cleaned(clean) == clean
    assert corners(drawn(photo)) == CORNERS
    assert not opened(drawn(photo)).getexif()


def test_cleaning_a_photo_changes_no_pixel():
    photo = made.phone_photo(Image.effect_noise((200, 100), 60).convert("RGB"), progressive=True)
    before, after = (opened("," + base64.b64encode(each).decode()) for each in (photo, cleaned(photo)))
    assert before.tobytes() == after.tobytes()
    assert dict(after.getexif()) == {0x0112: 6}


@pytest.mark.parametrize(
    ("mode", "form"), [("CMYK", "JPEG"), ("P", "PNG"), ("RGBA", "PNG"), ("RGB", "PNG"), ("RGB", "JPEG")]
)
def test_every_kind_of_colour_is_drawn_as_it_looks(mode, form):
    assert corners(drawn(saved(quartered().convert(mode, palette=Image.Palette.ADAPTIVE), form))) == CORNERS


@pytest.mark.parametrize(("mode", "grey"), [("I;16", 0x8080), ("L", 0x80), ("LA", (0x80, 255))])
def test_a_middle_grey_stays_one(mode, grey):
    assert opened(drawn(saved(Image.new(mode, (30, 20), grey)))).getpixel((5, 5)) == (128, 128, 128)


@pytest.mark.parametrize("profile", [ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), b"damaged"])
def test_a_colour_profile_is_no_trouble(profile):
    assert corners(drawn(saved(quartered(), "JPEG", icc_profile=profile))) == CORNERS


def test_a_see_through_picture_shows_whole_and_another_fills_its_frame():
    cut_out = Image.new("RGBA", (40, 40), RED)
    cut_out.putpixel((0, 0), (0, 0, 0, 0))
    image = opened(drawn(saved(cut_out)))
    assert [image.getpixel((x, 20))[3] for x in (2, 12, 48, 58)] == [0, 255, 255, 0]
    assert corners(drawn(made.plain(RED, (40, 40)))) == [RED] * 4


def test_a_crop_chooses_the_part_that_shows():
    photo = made.phone_photo(quartered((1200, 800)))
    assert corners(drawn(photo, read_crop("across 100, down 0, zoom 200"))) == [GREEN] * 4
    assert corners(drawn(photo, read_crop("Zoom 250%, down 80, across 80"), (40, 40))) == [BLUE] * 4
    assert corners(drawn(photo, read_crop("zoom 40"))) == [WHITE] * 4
    assert picture_of(photo).drawn(Crop(zoom=200), 60, 40).pixels_across == 600


def test_any_crop_of_any_picture_fills_exactly_its_frame():
    luck = random.Random(1)
    for _ in range(60):
        size, frame = (tuple(luck.choice([1, 2, 7, 90, 301]) for _ in "xy") for _ in "ab")
        crop = Crop(luck.randint(0, 100), luck.randint(0, 100), luck.choice([None, 10, 99.5, 100, 1000]))
        assert read_crop(str(crop)) == crop
        assert opened(drawn(made.plain(RED, size, luck.choice(["PNG", "JPEG"])), crop, frame)).size == frame


REFUSED = {
    "empty": (b"", "is not a PNG, JPEG or SVG"),
    "a GIF": (saved(quartered(), "GIF"), "is not a PNG, JPEG or SVG"),
    "HEIC": (made.HEIC, "Export it as a JPEG"),
    "half a JPEG": (saved(quartered(), "JPEG")[:-50], "is damaged or cut short"),
    "half a PNG": (saved(quartered())[:-50], "is damaged or cut short"),
    "too few pixels for its size": (made.png_of(300, 300), "is damaged or cut short"),
    "too many pixels": (made.png_of(50_000, 50_000), "50,000 × 50,000 pixels"),
    "half an SVG": (svg("<g>"), "is damaged"),
    "entities": (b'<!DOCTYPE svg [<!ENTITY a "b">]>' + svg("&a;"), "declares XML entities"),
    "a long namespace": (svg("<a:g/>", f'xmlns:a="{"a" * 1000}"'), "declares XML entities or defaults"),
    "a billion shapes": (made.reusing(9), "too intricate"),
    "deep groups": (svg("<g>" * 5000 + "</g>" * 5000), "too intricate"),
}


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=REFUSED)
def test_what_cannot_be_drawn_is_refused_with_its_cause(content, cause):
    with pytest.raises(PictureError, match=cause):
        picture_of(content)


def test_a_garbled_picture_is_drawn_or_refused():
    luck, outcomes = random.Random(2), set()
    for content in (made.phone_photo(), made.phone_photo(form="PNG")) * 100:
        garbled = bytearray(content)
        garbled[luck.randrange(len(garbled))] = luck.choice([0, 255, luck.randrange(256)])
        try:
            outcomes.add(opened(drawn(bytes(garbled))).size)
        except PictureError:
            outcomes.add("refused")
    assert outcomes == {(60, 40), "refused"}


def test_an_svg_keeps_its_shapes_and_runs_and_loads_nothing(tmp_path):
    other = tmp_path / "other.png"
    other.write_bytes(made.plain(BLUE))
    photo = base64.b64encode(made.phone_photo(Image.new("RGB", (20, 20), GREEN))).decode()
    content = b'<?xml-stylesheet href="other.css"?>' + svg(
        '<style>@import "other.css"; .red { fill: #dc1e1e; cursor: url(other.cur) }</style><script>other()</script>'
        '<style>g { fill: \\75rl(other.svg) }</style><metadata>other</metadata><set attributeName="href" to="other"/>'
        '<a href="other.html"><rect class="red" width="30" height="20" onload="other()"/></a>'
        f'<image width="30" height="20" xlink:href="{other}"/><image width="30" height="20" href="{other.as_uri()}"/>'
        '<use href="other.svg#a"/><foreignObject><p xmlns="http://www.w3.org/1999/xhtml">other</p></foreignObject>'
        f'<image x="20" width="10" height="10" href="data:image/jpeg;base64,{photo}"/>'
    )
    clean = cleaned(content)
    assert b"other" not in clean
    assert WHERE not in base64.b64decode(clean.partition(b"base64,")[2].partition(b'"')[0])
    assert cleaned(clean) == clean
    assert corners(drawn(content)) == [RED, GREEN, RED, RED]
