"""Cuts a part of the download into compressed pieces, as web/js/device/pieces.js reads them."""

import hashlib
import lzma
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

PIECE_BYTES = 4 << 20
# Memory is made of four-byte words, and compresses better when xz is told so.
_ALIGNED = {"snapshot": {"lc": 1, "lp": 2}}


def write_pieces(part: Path, folder: Path, cache: Path) -> list[dict[str, object]]:
    """A static host may compress nothing, and none compresses this well."""
    whole, pieces = part.read_bytes(), []
    folder.mkdir(parents=True, exist_ok=True)
    cache.mkdir(exist_ok=True)
    plain = (whole[start : start + PIECE_BYTES] for start in range(0, len(whole), PIECE_BYTES))
    with ThreadPoolExecutor(4) as threads:
        for packed in threads.map(partial(_compressed, cache, _ALIGNED.get(part.name, {})), plain):
            digest = hashlib.sha256(packed)
            name, integrity = f"{digest.hexdigest()[:16]}.bin", b64encode(digest.digest()).decode()
            (folder / name).write_bytes(packed)
            pieces.append({"name": name, "integrity": f"sha256-{integrity}", "bytes": len(packed)})
    return pieces


def _compressed(cache: Path, options: dict[str, int], piece: bytes) -> bytes:
    cached = cache / hashlib.sha256(piece).hexdigest()
    if not cached.exists():
        filters = [{"id": lzma.FILTER_LZMA2, "dict_size": PIECE_BYTES, **options}]
        partial_file = cached.with_suffix(f".{id(piece)}")
        partial_file.write_bytes(lzma.compress(piece, check=lzma.CHECK_CRC32, filters=filters))
        partial_file.replace(cached)
    return cached.read_bytes()
