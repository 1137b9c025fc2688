"""The length of a review in words, in the terminal and in the saved report.

python -m benchmarks.coach_words [--games N] [--beside SRC]

SRC is the `src` folder of another checkout, which reviews the same records.
"""

import argparse
import os
import re
import subprocess
import sys
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import fifteentwo
from fifteentwo import Record, write_record
from tests.coach.played import played

# One process for all the records, since loading the engine costs more than a review.
REVIEW_EACH = """
import contextlib, runpy, sys
for path in sys.argv[1:]:
    for flags in ([], ["--html", path + ".html"]):
        sys.argv = ["fifteentwo", "review", path, "--seat", "1", "--lang", "en", *flags]
        with open(path + ".out" + "2" * bool(flags), "w", encoding="utf-8") as out:
            with contextlib.redirect_stdout(out), contextlib.suppress(SystemExit):
                runpy.run_module("fifteentwo", run_name="__main__")
"""


def words(text):
    """Cards and figures count; rules and shading do not."""
    return sum(any(map(str.isalnum, word)) for word in text.split())


def read_on_page(html):
    """Without the tables that are folded away."""
    return re.sub(r"(?s)<(style|details)\b.*?</\1>|<[^>]*>", " ", html)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=6, help="casual, who is reviewed, and club")
    parser.add_argument("--beside", metavar="SRC")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{seed}.txt") for seed in range(args.games)]
        for seed, path in enumerate(paths):
            path.write_text(write_record(Record(played(seed), {"Player2": "Ada"})), "utf-8")
        for source in filter(None, (str(Path(fifteentwo.__file__).parents[1]), args.beside)):
            command = [sys.executable, "-c", REVIEW_EACH, *map(str, paths)]
            subprocess.run(command, env=os.environ | {"PYTHONPATH": source}, check=True)
            printed = [words(Path(f"{path}.out").read_text("utf-8")) for path in paths]
            pages = [words(read_on_page(Path(f"{p}.html").read_text("utf-8"))) for p in paths]
            print(f"{source}: terminal {fmean(printed):.0f}, report {fmean(pages):.0f}", flush=True)


if __name__ == "__main__":
    main()
