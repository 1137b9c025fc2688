"""The flags that say where a decision is taken, and the figures of one option in JSON."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from fifteentwo.cli.common import add_variant, typed_scores
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.notation import TypedScores
from fifteentwo.rules import Rules
from fifteentwo.rules.board import Board
from fifteentwo.rules.legality import check_seat

if TYPE_CHECKING:
    from fifteentwo.coach.position_query import TypedPosition
    from fifteentwo.engine import Option


def add_position(parser: ArgumentParser, t: Translator) -> None:
    crib = parser.add_mutually_exclusive_group()
    crib.add_argument("--dealer", action="store_true", help=t("the crib is yours"))
    crib.add_argument("--pone", action="store_true", help=t("the crib is the opponent's"))
    parser.add_argument(
        "--scores",
        type=typed_scores(t),
        default=TypedScores((0, 0), None),
        metavar=t("ME,OPP"),
        help=t("your score and the opponent's; a star marks the dealer (default: 0,0)"),
    )
    parser.add_argument("--target", type=int, help=t("the score that wins"))
    parser.add_argument(
        "--match-scoring",
        choices=("plain", "skunks", "tournament"),
        default="plain",
        help=t("what a win and a skunk are worth (default: plain, where only the win counts)"),
    )
    add_variant(parser, t)
    parser.add_argument(
        "--seat",
        type=int,
        default=1,
        metavar="N",
        help=t("your seat in a variant for three, where 1 is the captain's (default: 1)"),
    )


def read_position(args: Namespace, t: Translator, **cards: str) -> "TypedPosition":
    """``cards`` are fields of a position's query, as they were typed."""
    from fifteentwo.coach.position_query import read_typed_position

    rules = Rules(variant=args.variant, target=args.target)
    check_seat(rules.players, args.seat - 1)
    if len(args.scores.scores) != rules.sides:
        Board.new(rules, args.scores.scores)
    me, them = args.scores.scores
    fields = {
        "crib": "mine" if is_dealer(args) else "theirs",
        "me": str(me),
        "them": str(them),
        "target": str(rules.target),
        "variant": rules.variant,
        "scoring": args.match_scoring,
        "seat": str(args.seat),
    }
    return read_typed_position(fields | cards, t.language)


def is_dealer(args: Namespace) -> bool:
    star = args.scores.dealer
    if star is None and not (args.dealer or args.pone):
        phrase = Phrase(
            "Whose crib is it? Give --dealer or --pone, or star the dealer's score: {example}",
            example="--scores '119*-113'",
        )
        raise CribbageError("usage", phrase)
    if star is not None and (args.pone if star == 0 else args.dealer):
        phrase = Phrase(
            "The star marks the dealer, and your score comes first. That contradicts {flag}.",
            flag="--pone" if args.pone else "--dealer",
        )
        raise CribbageError("usage", phrase)
    return bool(args.dealer or star == 0)


def figures(option: "Option") -> dict[str, float | None]:
    """The chances and the equity are null where the engine gives only points."""
    return {key: getattr(option, key) for key in ("win", "error", "equity", "skunk", "skunked")}
