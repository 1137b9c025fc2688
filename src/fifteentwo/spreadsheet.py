"""Users' text in a CSV file."""

import re

from fifteentwo.errors import quotable

# Where lists are separated by semicolons, as in Portugal and Italy, one of those starts a cell too.
_FORMULA = re.compile(r"""(^|;)(?=[\s"\u200b\ufeff]*[=+\-@＝＋－＠])""")
_NUMBER_OR_DATE = re.compile(r"\s*\d[\d\s.,/:%eE+-]*")


def as_text(cell: str) -> str:
    """With an apostrophe wherever a spreadsheet would find a formula, a number or a date.

    >>> as_text("Ana"), as_text("=1+1"), as_text("007")
    ('Ana', "'=1+1", "'007")
    """
    plain = quotable(re.sub(r"[\t\r\n]", " ", cell), len(cell))
    return f"'{plain}" if _NUMBER_OR_DATE.fullmatch(plain) else _FORMULA.sub(r"\1'", plain)
