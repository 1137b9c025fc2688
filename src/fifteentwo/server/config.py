"""What one run of the server is started with."""

from collections.abc import Callable
from dataclasses import dataclass, field

from fifteentwo.engine import Engine, installed_engine
from fifteentwo.server.limits import Limits

# The variable that tells prometheus-client where several processes keep their figures.
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"


@dataclass(frozen=True, slots=True, kw_only=True)
class Config:
    database: str | None = field(default=None, repr=False)
    limits: Limits = field(default_factory=Limits)
    home_address: str | None = None
    metrics: bool = False
    # Whether the engine is compiled at the start, or only when it is first needed.
    warm: bool = True
    # Whether the engine has processes of its own. In threads, it would hold up every table.
    isolate: bool = True
    # Called in each process that runs the engine.
    engine: Callable[[], Engine] = installed_engine
    # For tests: it makes every card and token repeatable. No flag sets it.
    seed: int | str | None = None
