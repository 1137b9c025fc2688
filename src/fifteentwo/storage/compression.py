"""Compressing records and journals, which are too short to compress well without a dictionary."""

import zlib

from sqlalchemy import Dialect, LargeBinary, TypeDecorator

# Stored values begin with their format. Format 1 depends on every byte of this dictionary.
_FORMAT = b"\x01"
_DICTIONARY = (
    b'[Format "1"]\n[Players "2"]\n[Target "121"]\n[Counting "auto"]\n[Player1 "\n[Player2 "'
    b'"]\n[Date "2027-"]\n[Level2 "master"]\n[Commitment ""]\n[Seed ""]\n[Entropy1 ""]\n'
    b'[Entropy2 ""]\n\nCut: \n\nDeal 1\nDealer: 2\nHand 1:  throws \nHand 2: \nStarter: \nPlay: '
    b"\nClaim hand 1: \nClaim crib: \n\nDeal 2\nDealer: 1\nHand 1: \n\nScore: 121 \n"
    b'{"entry":"AskedRematch","seat":0,"same_cards":false}\n'
    b'{"entry":"Opened","number":1,"settings":{"seats":["human","human"],"variant":"standard",'
    b'"target":null,"counting":"auto","match_to":1,"match_scoring":"skunks",'
    b'"for_game_points":false,"match_needs":null,"teach":false,"shared":false,"language":"en",'
    b'"seconds_per_move":null,"seed":null,"scores":null,"dealer":null},'
    b'"players":[{"name":null,"level":null,"key":null,"stood_in":false},{"name":null,"level":"'
    b'","key":null,"stood_in":false}],"seed":"","dealer":null,"match_points":null,"entropy":null,'
    b'"last_event":0,"given":[],"rotation":0}\n'
    b'{"entry":"Joined","seat":0,"name":"","key":""}\n{"entry":"Readied","seat":1,"entropy":""}\n'
    b'{"entry":"Moved","seat":0,"move":{"kind":"claim","points":2}}\n'
    b'{"entry":"Moved","seat":1,"move":{"kind":"discard","cards":[""]}}\n'
)


def compress(*parts: bytes) -> bytes:
    """The parts are read back as one. Each gets a code of its own, which suits unlike data."""
    compressor = zlib.compressobj(6, zdict=_DICTIONARY)
    blocks = [compressor.compress(part) + compressor.flush(zlib.Z_BLOCK) for part in parts]
    return b"".join([_FORMAT, *blocks, compressor.flush()])


def decompress(stored: bytes) -> bytes:
    """Raises ValueError if it is damaged."""
    decompressor = zlib.decompressobj(zdict=_DICTIONARY)
    try:
        data = decompressor.decompress(stored[1:])
    except zlib.error as error:
        raise ValueError("damaged") from error
    if not (stored.startswith(_FORMAT) and decompressor.eof):
        raise ValueError("cut short, or of another format")
    return data


class CompressedText(TypeDecorator[str]):
    """It also reads the plain UTF-8 that the column held before migration 0006."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> bytes | None:
        return None if value is None else compress(value.encode())

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> str | None:
        if value is None:
            return None
        try:
            return (decompress(value) if value.startswith(_FORMAT) else value).decode()
        except ValueError:
            # Whoever reads it refuses it as a record, and the other games still open.
            return ""
