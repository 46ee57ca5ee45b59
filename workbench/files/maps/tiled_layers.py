"""This module decodes the tile IDs of one layer or chunk of a Tiled map."""

import base64
import struct
import zlib
from typing import Any

from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown

#: The four highest bits say how a tile is flipped or turned.
ID_BITS = 0x0FFFFFFF
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_MAX_ZSTD_WINDOW = 2**27


def decode_tiles(data: Any, encoding: str, compression: str, count: int, layer: str) -> list[int]:
    """Return exactly `count` global IDs. Compressed data is never unpacked past what that many need."""
    try:
        if isinstance(data, list):
            ids = [int(str(each)) for each in data]
        elif encoding == "csv":
            ids = [int(each) for each in data.replace(",", " ").split()]
        elif encoding == "base64":
            packed = base64.b64decode("".join(data.split()), validate=True)
            ids = [each for (each,) in struct.iter_unpack("<I", _unpack(packed, compression, 4 * count + 4, layer))]
        else:
            raise InputError(f"{layer} has the unknown encoding {shown(encoding)}. Save it from Tiled as CSV.")
        if ids and not 0 <= min(ids) <= max(ids) < 2**32:
            raise ValueError("not a tile ID")
    except InputError:
        raise
    except (ValueError, AttributeError, struct.error, zlib.error):
        raise InputError(f"{layer} has damaged tile data. Save the map again from Tiled.") from None
    if len(ids) != count:
        amount = "more" if len(ids) > count else f"{len(ids):,}"
        raise InputError(f"{layer} should hold {count:,} tiles, and holds {amount}. Save the map again from Tiled.")
    return [each & ID_BITS for each in ids]


def _unpack(packed: bytes, compression: str, most: int, layer: str) -> bytes:
    if not compression:
        return packed
    if compression in ("zlib", "gzip"):
        unpacker = zlib.decompressobj(_ZLIB_OR_GZIP)
        unpacked = unpacker.decompress(packed, most)
        if len(unpacked) < most and not unpacker.eof:
            raise ValueError("cut short before its checksum")
        return unpacked
    if compression == "zstd":
        import zstandard

        try:
            return zstandard.ZstdDecompressor(max_window_size=_MAX_ZSTD_WINDOW).stream_reader(packed).read(most)
        except zstandard.ZstdError as error:
            raise ValueError(error) from error
    raise InputError(f"{layer} has the unknown compression {shown(compression)}. Save it from Tiled as CSV.")
