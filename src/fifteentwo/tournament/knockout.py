"""The knockout's matches, which follow from its seeds and the scores so far."""

from typing import NamedTuple

from fifteentwo.tournament.night import Night, Pairing


class Match(NamedTuple):
    """A player is None while still unknown or, in the first round, for a top seed's bye."""

    players: tuple[int | None, int | None]
    # The games that have been played, and the next if it is needed.
    games: tuple[Pairing, ...] = ()
    wins: tuple[int, int] = (0, 0)
    winner: int | None = None


def bracket(night: Night) -> list[list[Match]]:
    """By round, the final last. The best two seeds can meet only there."""
    if not night.knockout:
        return []
    seeds, places = night.knockout.seeds, [0]
    while len(places) < len(seeds):
        places = [each for seed in places for each in (seed, 2 * len(places) - 1 - seed)]
    players = [seeds[place] if place < len(seeds) else None for place in places]
    stored = {each.key: each for each in night.pairings if each.round > night.rounds}
    rounds: list[list[Match]] = []
    while len(players) > 1:
        matches, table = [], 0
        for one, other in zip(players[::2], players[1::2], strict=True):
            if not rounds and other is None:
                matches.append(Match((one, None), winner=one))
                continue
            table += 1
            if one and other:
                first = Pairing(night.rounds + len(rounds) + 1, (one, other), table)
                matches.append(_match(night, first, stored))
            else:
                matches.append(Match((one, other)))
        rounds.append(matches)
        players = [match.winner for match in matches]
    return rounds


def knockout_games(night: Night) -> list[Pairing]:
    return [game for matches in bracket(night) for match in matches for game in match.games]


def champion(night: Night) -> int | None:
    return bracket(night)[-1][0].winner if night.knockout else None


def _match(
    night: Night, first: Pairing, stored: dict[tuple[int, frozenset[int], int], Pairing]
) -> Match:
    assert night.knockout
    players, games, wins = first.players, list[Pairing](), [0, 0]
    while max(wins) <= night.knockout.best_of // 2:
        game = first._replace(game=len(games) + 1)
        game = stored.get(game.key, game)
        if not game.scores:
            staying = [player for player in players if not night.entrant(player).left]
            if len(staying) == 2:
                return Match(players, (*games, game), (wins[0], wins[1]))
            # Whoever has left concedes the match.
            return Match(players, tuple(games), (wins[0], wins[1]), (staying or players)[0])
        games.append(game)
        wins[night.board(game.scores).winner or 0] += 1
    return Match(players, tuple(games), (wins[0], wins[1]), players[wins.index(max(wins))])
