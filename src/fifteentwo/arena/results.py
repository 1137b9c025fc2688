"""What a match showed, with intervals that respect the pairing."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, StatisticsError, fmean, linear_regression, stdev

from fifteentwo.arena.pairs import Pair, Settings

_Z_95 = NormalDist().inv_cdf(0.975)
_MOST_GAME_POINTS = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """A match from the first player's side. Each margin is half of a 95% interval.

    ``par`` is the win rate of an equal. ``lead`` is in points, at the end of a game. The
    ``adjusted`` figures have the luck of the cards subtracted, if it was measured. ``game_points``
    are the first player's less the opponent's, in a mean game under the match's scoring.
    """

    games: int
    win_rate: float
    margin_95: float
    par: float
    adjusted_win_rate: float | None
    adjusted_margin_95: float | None
    lead: float
    lead_margin_95: float
    ms_per_decision: tuple[float, ...]
    ms_99th_percentile: tuple[float, ...]
    game_points: float = 0.0
    game_points_margin_95: float = 0.0


def summarise(settings: Settings, pairs: Sequence[Pair]) -> Result:
    # The games of a pair share their cards, so the pair is the unit that is independent.
    wins, leads = [pair.wins for pair in pairs], [pair.lead for pair in pairs]
    game_points = [pair.game_points for pair in pairs]
    adjusted = _less_luck(wins, [pair.luck for pair in pairs])
    times = [[1000 * s for pair in pairs for s in pair.seconds[who]] or [0] for who in (0, 1)]
    return Result(
        games=len(pairs) * settings.rules.sides,
        win_rate=fmean(wins),
        margin_95=_margin(wins, widest=1),
        par=1 / settings.rules.sides,
        adjusted_win_rate=fmean(adjusted) if settings.luck else None,
        adjusted_margin_95=_margin(adjusted, widest=1) if settings.luck else None,
        lead=fmean(leads),
        lead_margin_95=_margin(leads, widest=settings.rules.target),
        ms_per_decision=tuple(map(fmean, times)),
        ms_99th_percentile=tuple(map(percentile_99, times)),
        game_points=fmean(game_points),
        game_points_margin_95=_margin(game_points, widest=_MOST_GAME_POINTS),
    )


def percentile_99(times: Sequence[float]) -> float:
    return sorted(times)[len(times) * 99 // 100]


def _less_luck(wins: Sequence[float], luck: Sequence[float]) -> list[float]:
    """Luck is measured with error, so only as much of it comes off as best cuts the noise."""
    try:
        share = min(max(linear_regression(luck, wins).slope, 0), 1)
    except StatisticsError:
        share = 0
    return [won - share * lucky for won, lucky in zip(wins, luck, strict=True)]


def _margin(values: Sequence[float], widest: float) -> float:
    return _Z_95 * stdev(values) / sqrt(len(values)) if len(values) > 1 else widest
