"""An item's body as DynamoDB holds it. Every kilobyte of a write is billed, and this fits a usual table into one."""

import zlib
from pathlib import Path

# Text that items tend to have. Never change it: whatever was packed with it needs it to be read.
DICTIONARY = b"".join(Path(__file__).with_name("dictionary.txt").read_bytes().split())


def pack(body: str) -> bytes:
    packer = zlib.compressobj(zdict=DICTIONARY)
    return packer.compress(body.encode()) + packer.flush()


def unpack(packed: bytes) -> str:
    """Also reads what was packed with no dictionary."""
    unpacker = zlib.decompressobj(zdict=DICTIONARY)
    body = unpacker.decompress(packed)
    if not unpacker.eof:
        raise zlib.error("the body is cut short")
    return body.decode()
