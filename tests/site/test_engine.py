import json
from pathlib import Path

from tests.site import decisions
from tests.site.visiting import run_python


def test_every_figure_of_the_engine_equals_the_native_one(phone):
    source = Path(decisions.__file__).read_text()
    in_browser = json.loads(run_python(phone.open(), f"{source}\nchecksums()"))
    native = json.loads(decisions.checksums())
    assert in_browser == native
    assert sum(count for _, count in native.values()) > 400
