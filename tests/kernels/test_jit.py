import numpy as np
import pytest
from numba.core.event import install_recorder

from fifteentwo.kernels.jit import helper, kernel


def double(number):
    return 2 * number


def compiles(function=double, number=21):
    """Call the function as a new process would, and count what had to be compiled."""
    with install_recorder("numba:compile") as recorder:
        assert kernel(function)(number) == function(number)
    return sum(event.is_start for _, event in recorder.buffer)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_each_signature_is_kept_apart(cache):
    assert [compiles(number=number) for number in (21, 0.25, 21, 0.25)] == [1, 1, 0, 0]


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda good: b"", id="empty"),
        pytest.param(lambda good: good[:-100], id="cut short"),
        pytest.param(lambda good: good[:500] + bytes(500) + good[1000:], id="zeros inside"),
    ],
)
def test_a_damaged_file_is_compiled_again_and_replaced(cache, damage):
    compiles()
    [path] = cache.glob("*/*")
    path.write_bytes(damage(path.read_bytes()))
    assert [compiles(), compiles()] == [1, 0]


def test_kernels_run_with_nowhere_to_keep_them(cache):
    cache.touch()
    assert [compiles(), compiles()] == [1, 1]


def test_a_file_that_cannot_be_written_leaves_nothing_behind(cache):
    compiles()
    [path] = cache.glob("*/*")
    path.unlink()
    path.mkdir()
    assert compiles() == 1
    assert list(cache.glob("*/*")) == [path]


compiled_double = helper(double)


def test_constants_and_small_integers_share_one_compiled_helper(cache):
    def total(numbers):
        return compiled_double(1) + compiled_double(2) + compiled_double(numbers[0])

    assert kernel(total)(np.array([200], np.uint8)) == 406
    assert len(compiled_double.signatures) == 1
