"""PNG files, from bands that are compressed apart, so that one which is unchanged is used again.

ISA-L compresses them in a quarter of the time that Pillow takes.
"""

from __future__ import annotations

import struct
from typing import NamedTuple

from isal import isal_zlib

from bot.pictures.palette import CHANNELS
from bot.pictures.surface import Surface

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS_PER_PIXEL, _INDEXED_COLOUR = 8, 3
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521


class Band(NamedTuple):
    """Whole rows of a picture."""

    width: int
    height: int
    blocks: bytes
    """Of DEFLATE. They end on a byte and refer to nothing earlier, so any band can come next."""
    adler: int


def band_of(surface: Surface) -> Band:
    compressor = isal_zlib.compressobj(1, wbits=-isal_zlib.MAX_WBITS)
    blocks = compressor.compress(surface.rows) + compressor.flush(isal_zlib.Z_SYNC_FLUSH)
    return Band(*surface.size, blocks, isal_zlib.adler32(surface.rows))


def encode_png(*bands: Band) -> bytes:
    """From the top down."""
    size = bands[0].width, sum(band.height for band in bands)
    header = struct.pack(">IIBBxxx", *size, _BITS_PER_PIXEL, _INDEXED_COLOUR)
    stream = [_ZLIB_HEADER, *(band.blocks for band in bands), _LAST_BLOCK, _checksum(bands)]
    return b"".join(
        [
            _SIGNATURE,
            _chunk(b"IHDR", header),
            _chunk(b"PLTE", CHANNELS),
            _chunk(b"IDAT", b"".join(stream)),
            _chunk(b"IEND", b""),
        ]
    )


def _checksum(bands: tuple[Band, ...]) -> bytes:
    """The Adler-32 of all their rows, from that of each. Python's zlib cannot combine them."""
    low, high = 1, 0
    for band in bands:
        length = (band.width + 1) * band.height
        high += (band.adler >> 16) + length * (low - 1)
        low += (band.adler & 0xFFFF) - 1
    return struct.pack(">HH", high % _ADLER_BASE, low % _ADLER_BASE)


def _chunk(kind: bytes, content: bytes) -> bytes:
    checked = kind + content
    return struct.pack(">I", len(content)) + checked + struct.pack(">I", isal_zlib.crc32(checked))
