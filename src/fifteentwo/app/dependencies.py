"""What the application is given beside its store: a clock, randomness and a way to the engine."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, TypeVar, TypeVarTuple

from fifteentwo.engine import Engine
from fifteentwo.fairness import checkable_shuffle
from fifteentwo.rules import Shuffle
from fifteentwo.table.keys import ID_LENGTH, ID_LETTERS

T = TypeVar("T")
Args = TypeVarTuple("Args")

# Gives Unix seconds.
Clock = Callable[[], float]
# A computer's move; an analysis that takes milliseconds; a review that takes seconds.
JobKind = Literal["move", "analysis", "review"]


class Randomness:
    """From the operating system. A seed makes every card and token guessable: it is for tests."""

    def __init__(self, seed: int | str | None = None) -> None:
        self.rng = random.SystemRandom() if seed is None else random.Random(seed)

    def token(self) -> str:
        return self.rng.randbytes(32).hex()

    def table_id(self) -> str:
        return "".join(self.rng.choice(ID_LETTERS) for _ in range(ID_LENGTH))

    def shuffle(self, seed: str, entropy: Sequence[str]) -> Shuffle:
        return checkable_shuffle(seed, entropy)


class EngineRunner(Protocol):
    def run(self, kind: JobKind, job: Callable[[Engine, *Args], T], *args: *Args) -> T:
        """Calls ``job(engine, *args)``, perhaps in another process: all of it must pickle."""


@dataclass(frozen=True, slots=True)
class LocalRunner:
    """Runs each job at once, in the caller's thread."""

    engine: Engine

    def run(self, kind: JobKind, job: Callable[[Engine, *Args], T], *args: *Args) -> T:
        return job(self.engine, *args)
