"""What each entry of the journal does to a table. Pure: it refuses, or gives the next table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from fifteentwo.errors import IllegalActionError
from fifteentwo.fairness import checkable_shuffle
from fifteentwo.frozen import quick_replace
from fifteentwo.i18n import Phrase
from fifteentwo.rules import (
    Claimed,
    CountEnded,
    Discard,
    Discarded,
    Game,
    Laid,
    Match,
    MugginsPassed,
    Pegged,
    Play,
    Resign,
)
from fifteentwo.rules.transition import replaced
from fifteentwo.table import deadlines
from fifteentwo.table.entries import (
    Amendment,
    AskedRematch,
    Entry,
    Joined,
    Left,
    Moved,
    Opened,
    Outage,
    Readied,
    Renamed,
    Returned,
    Social,
    StoodIn,
    TimedOut,
    TookBack,
    Withdrew,
)
from fifteentwo.table.given_deal import with_claims
from fifteentwo.table.settings import HUMAN, STAND_IN_LEVEL, Player, Settings
from fifteentwo.table.state import Began, Fact, Logged, Shuffler, Table, TakenBack, Undo

_SEATS_FREE = Phrase("The game starts when every seat is taken.")
_MOVES = (Discarded, Laid, Claimed, MugginsPassed)
_with_log = quick_replace(Table, "log", "game")
_at_version = quick_replace(Table, "version", "updated", "active")


def opened(table_id: str, version: int, at: float, entry: Opened, shuffler: Shuffler) -> Table:
    settings, rules = entry.settings, entry.settings.rules
    same_cards = entry.entropy is not None
    game = Game.new(rules, dealer=entry.dealer, scores=settings.scores)
    match = Match.new(rules, 1 if same_cards else settings.match_to, settings.match_scoring)
    table = Table(
        id=table_id,
        version=version,
        updated=at,
        settings=settings,
        players=entry.players,
        active=(at,) * rules.players,
        number=entry.number,
        opening=version,
        game=game,
        match_before=replace(match, points=entry.match_points or match.points),
        seed=entry.seed,
        entropy=entry.entropy or ("",) * rules.players,
        shuffler=shuffler,
        same_cards=same_cards,
        given=entry.given,
        rotation=entry.rotation,
        log=(Logged(entry.last_event + 1, Began(entry.number, entry.dealer), game.board, 0),),
    )
    return deadlines.started(table) if settings.seconds_per_move else table


def apply(table: Table, entry: Entry, at: float) -> Table:
    if isinstance(entry, Opened):
        return opened(table.id, table.version + 1, at, entry, table.shuffler)
    before = table
    if isinstance(entry, Moved):
        table = _move(table, entry)
    elif isinstance(entry, Outage):
        table = replace(table, version=table.version + 1, updated=at)
        return deadlines.after_outage(table, entry.since)
    elif isinstance(entry, Amendment):
        return replace(_amended(table, entry), version=table.version + 1, updated=at)
    elif isinstance(entry, TimedOut):
        table = _move(table, Moved(entry.seat, Resign(entry.seat, timed_out=True)))
    elif isinstance(entry, TookBack):
        table = _take_back(table, entry.seat)
    else:
        table = _logged(_social(table, entry), [entry])
    if table.stage == "cut" and not table.waiting_for:
        table = _play_on(_set_up(table))
    active = replaced(table.active, entry.seat, at)
    table = _at_version(table, table.version + 1, at, active)
    if not table.settings.seconds_per_move:
        return table
    mover = entry.seat if isinstance(entry, Moved | Readied | TookBack) else None
    return deadlines.updated(before, table, mover)


def of_game(game: Game, players: Sequence[Player]) -> Table:
    """A table that shows a game which was played elsewhere. It is never stored."""
    settings = Settings(
        seats=tuple(player.level or HUMAN for player in players),
        variant=game.rules.variant,
        target=game.rules.target,
        counting=game.rules.counting,
        scores=game.first_scores if game.from_scores else None,
    )
    opening = Opened(
        number=1, settings=settings, players=tuple(players), seed="", dealer=game.first_dealer
    )
    table = opened("", 1, 0, opening, checkable_shuffle)
    table = _logged(table, (event for *_, events in game.steps() for event in events))
    return replace(table, game=game, version=1 + len(game.history))


def logged_after(last: Logged, facts: Iterable[Fact], stand_in: int | None = None) -> list[Logged]:
    """The facts numbered on from ``last``, each with the board and the count after it."""
    log = []
    n, _, board, count, _ = last
    for fact in facts:
        match fact:
            case Pegged():
                board = fact.board
            case Laid():
                count = fact.count
            case CountEnded():
                count = 0
        n += 1
        log.append(Logged(n, fact, board, count, stand_in if isinstance(fact, _MOVES) else None))
    return log


def _logged(
    table: Table, facts: Iterable[Fact], stand_in: int | None = None, game: Game | None = None
) -> Table:
    """With the game that the facts led to, if they changed it."""
    log = table.log + tuple(logged_after(table.log[-1], facts, stand_in))
    return _with_log(table, log, game or table.game)


def _set_up(table: Table) -> Table:
    for action in with_claims(table.game, table.given):
        game, events = table.game.apply(action)
        table = _logged(table, events, game=game)
    return table


def _play_on(table: Table) -> Table:
    game, dealt = table.game.advance(table.shuffler(table.seed, table.entropy))
    return _logged(table, dealt, game=game) if dealt else table


def _move(table: Table, entry: Moved) -> Table:
    if table.stage == "seating":
        raise IllegalActionError("seats-free", _SEATS_FREE)
    game, events = table.game.apply(entry.move)
    player = table.players[entry.seat]
    if player.stood_in:
        table = replace(table, replaced=table.replaced | {entry.seat})
    elif player.playing and table.alone and not isinstance(entry.move, Resign):
        table = replace(table, undo=Undo(table.game, table.last_event, table.undo))
    stand_in = entry.seat if player.stood_in else None
    table = _play_on(_logged(table, events, stand_in, game))
    return _end_withdrawals(table) if table.stage == "over" else table


def _end_withdrawals(table: Table) -> Table:
    for seat in table.withdrawn:
        player = table.players[seat]
        table = _seating(table, seat, replace(player, stood_in=player.key is None))
        if table.game.rules.side_of(seat) == table.game.winner:
            # The win is told as the stand-in's.
            table = replace(table, log=(*table.log[:-1], table.log[-1]._replace(stand_in=seat)))
    return replace(table, withdrawn=frozenset())


def _take_back(table: Table, seat: int) -> Table:
    if not table.alone:
        phrase = Phrase("A move can be taken back only against the computer.")
        raise IllegalActionError("no-take-back", phrase)
    if table.undo is None or not table.can_take_back:
        raise IllegalActionError("no-take-back", Phrase("There is no move to take back."))
    game, to, earlier = table.undo
    logged = Logged(table.last_event + 1, TakenBack(seat, to), game.board, game.count)
    return replace(table, game=game, undo=earlier, took_back=True, log=(*table.log, logged))


def _social(table: Table, entry: Social) -> Table:
    seat, player = entry.seat, table.players[entry.seat]
    match entry:
        case Joined(_, name, key):
            return _seating(table, seat, Player(name=name, key=key))
        case Left() if table.stage == "seating":
            return _seating(table, seat, Player())
        case Left():
            # The others agreed to play this person, not a computer.
            table = replace(table, rematch=frozenset())
            return _seating(table, seat, replace(player, key=None, stood_in=True))
        case StoodIn(was_free=True):
            return _seating(table, seat, Player(level=STAND_IN_LEVEL))
        case StoodIn() | Returned():
            return _seating(table, seat, replace(player, stood_in=isinstance(entry, StoodIn)))
        case Withdrew():
            history = table.game.history
            made = sum(isinstance(move, Discard | Play) and move.seat == seat for move in history)
            table = replace(
                table,
                withdrawn=table.withdrawn | {seat},
                withdrawals=(*table.withdrawals, (seat, made)),
                replaced=table.replaced | {seat},
            )
            return _seating(table, seat, replace(player, stood_in=True))
        case Readied(_, entropy):
            return _ready(table, seat, entropy)
        case AskedRematch(_, same_cards):
            return _ask_rematch(table, seat, same_cards)
    return table


def _amended(table: Table, entry: Amendment) -> Table:
    if isinstance(entry, Renamed):
        seat = table.seat_at(entry.first_seat)
        player = table.players[seat]
        is_person = player.name is not None
        return _seating(table, seat, replace(player, name=entry.name)) if is_person else table
    for seat in table.seats_with(entry.old):
        table = _seating(table, seat, replace(table.players[seat], key=entry.new))
    return table


def _seating(table: Table, seat: int, player: Player) -> Table:
    return replace(table, players=replaced(table.players, seat, player))


def _ready(table: Table, seat: int, entropy: str) -> Table:
    if table.stage == "seating":
        raise IllegalActionError("seats-free", _SEATS_FREE)
    if table.stage != "cut":
        raise IllegalActionError("wrong-phase", Phrase("The cards have been cut already."))
    if seat in table.ready:
        raise IllegalActionError("not-your-turn", Phrase("You are ready; the others are not yet."))
    if not table.same_cards and table.settings.seed is None:
        table = replace(table, entropy=replaced(table.entropy, seat, entropy))
    return replace(table, ready=table.ready | {seat})


def _ask_rematch(table: Table, seat: int, same_cards: bool) -> Table:
    if table.stage != "over":
        raise IllegalActionError("unfinished", Phrase("The game is not over yet."))
    if same_cards and table.match.winner is None:
        phrase = Phrase("The same cards can be played again once the match is over.")
        raise IllegalActionError("mid-match", phrase)
    if same_cards and not table.game.deal:
        raise IllegalActionError("no-cards", Phrase("No cards were dealt in that game."))
    if same_cards and table.given:
        phrase = Phrase("A game that began in mid-deal cannot be played with the seats swapped.")
        raise IllegalActionError("mid-deal", phrase)
    # Asking for the other kind of rematch is a new offer, to which the rest must agree afresh.
    agreed = table.rematch if same_cards == table.rematch_same_cards else frozenset()
    return replace(table, rematch=agreed | {seat}, rematch_same_cards=same_cards)
