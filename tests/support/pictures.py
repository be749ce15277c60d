"""Reads and makes small pictures."""
import struct
import zlib
from pathlib import Path


def brightness(path, rows=None):
    """Decodes an 8-bit PNG, and gives the mean green of each block of 20 by 20 pixels, in these rows or in all."""
    data = Path(path).read_bytes()
    width, height, _, kind = struct.unpack(">IIBB", data[16:26])
    size, at, packed = {2: 3, 6: 4}[kind], 8, b""
    while at < len(data):
        length, name = struct.unpack(">I4s", data[at:at + 8])
        packed += data[at + 8:at + 8 + length] if name == b"IDAT" else b""
        at += length + 12
    raw, above, blocks = zlib.decompress(packed), [0] * (width + 1), {}
    rows = rows or range(height)
    for y in range(height):
        line, row = raw[y * (width * size + 1):(y + 1) * (width * size + 1)], [0]
        for x, value in enumerate(line[2::size]):
            a, b, c = row[x], above[x + 1], above[x]
            nearest = min((a, b, c), key=lambda guess: abs(a + b - c - guess)) if line[0] == 4 and not a == b == c else a
            row.append((value + (0, a, b, (a + b) // 2, nearest)[line[0]]) % 256)
        for x in range(0, width if y in rows else 0, 20):
            block = x // 20, (y - rows.start) // 20
            blocks[block] = blocks.get(block, 0) + sum(row[x + 1:x + 21]) / 400
        above = row
    return list(blocks.values())


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png(width=2, height=2, grey=128):
    """Its header gives this size, but it holds the pixels of only 2 by 2."""
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes([0, grey, grey] * 2))) + chunk(b"IEND", b"")


def turned(jpeg, orientation):
    """The JPEG with the EXIF tag by which a phone says how it was held."""
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]
