"""A surface as a PNG file. ISA-L compresses it in a quarter of the time that Pillow takes."""

from __future__ import annotations

import struct

from isal import isal_zlib

from bot.pictures.palette import CHANNELS
from bot.pictures.surface import Surface

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS_PER_PIXEL, _INDEXED_COLOUR = 8, 3


def encode_png(surface: Surface) -> bytes:
    header = struct.pack(">IIBBxxx", *surface.size, _BITS_PER_PIXEL, _INDEXED_COLOUR)
    return b"".join(
        [
            _SIGNATURE,
            _chunk(b"IHDR", header),
            _chunk(b"PLTE", CHANNELS),
            _chunk(b"IDAT", isal_zlib.compress(surface.rows, 1)),
            _chunk(b"IEND", b""),
        ]
    )


def _chunk(kind: bytes, content: bytes) -> bytes:
    checked = kind + content
    return struct.pack(">I", len(content)) + checked + struct.pack(">I", isal_zlib.crc32(checked))
