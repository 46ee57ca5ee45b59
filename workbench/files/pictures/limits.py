"""This module holds the limits on pictures, and on the zip that carries them."""

MAX_PICTURES = 500  # in one design
MAX_PICTURE_BYTES = 30_000_000
#: A JPEG can be read at an eighth of its size, and a PNG only whole.
MAX_PIXELS = {"JPEG": 65_000_000, "PNG": 36_000_000}
MAX_PATH_LENGTH = 200

MAX_SVG_BYTES = 10_000_000
#: Counting each as often as it is reused.
MAX_SVG_SHAPES = 30_000
MAX_SVG_SECONDS = 20

MAX_ZIP_BYTES = 400_000_000  # packed, and unpacked
MAX_ZIP_FILES = 5_000
#: Pictures hardly shrink in a zip, so one that grows this many times over, to more than this size, is no design's.
MAX_ZIP_GROWTH, HARMLESS_BYTES = 10, 50_000_000
