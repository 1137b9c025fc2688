"""`fifteentwo discard`: the fifteen ways to throw two of six cards, best first."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from fifteentwo.cards import Cards, without
from fifteentwo.cli.common import add_cards, add_json, example, print_json, typed_scores
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.notation import TypedCards, TypedScores, read_cards
from fifteentwo.rules import Discard, Rules, position

if TYPE_CHECKING:
    from fifteentwo.engine import Option


def configure(parser: ArgumentParser, t: Translator) -> None:
    add_cards(parser, t, t("the six cards that you were dealt"))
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
    parser.add_argument(
        "--target", type=int, choices=(121, 61), default=121, help=t("the score that wins")
    )
    add_json(parser, t)
    parser.epilog = example(t, "fifteentwo discard 5♥ 5♣ 6♦ 7♠ J♣ K♦ --pone --scores 95,110")


def run(args: Namespace, t: Translator) -> None:
    typed = read_cards(" ".join(args.cards), t.language, count=Rules().cards_dealt)
    dealer, scores = _is_dealer(args), args.scores.scores
    view = position(hand=typed.cards, dealer=dealer, scores=scores, target=args.target)

    from fifteentwo.coach import advise
    from fifteentwo.engine import installed_engine
    from fifteentwo.terminal.advice import options_table
    from fifteentwo.terminal.screen import Screen

    screen = Screen()
    with screen.thinking(t):
        advice = advise(installed_engine(), view)
    notes = [] if typed.suited else [t("No suits were given, so no flush was counted.")]
    choices = _distinct(advice.options, typed)
    if args.json:
        options = [
            {
                "discard": typed.codes(_thrown(option)),
                "keep": typed.codes(without(view.hand, _thrown(option))),
                **{key: round(getattr(option, key), 4) for key in ("hand", "crib", "play")},
                "win": option.win,
                "error": option.error,
            }
            for option, copies in choices
            for _ in range(copies)
        ]
        print_json({"options": options, "notes": notes})
        return
    rows = [option for option, _ in choices]
    screen.show(options_table(view, rows, t, spell=lambda cards: typed.shown(cards, t)))
    reasons = [t(reason.phrase) for reason in advice.reasons] if typed.suited else []
    for sentence in (*reasons, *notes):
        screen.say(sentence)


def _is_dealer(args: Namespace) -> bool:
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


def _thrown(option: "Option") -> Cards:
    assert isinstance(option.action, Discard)
    return option.action.cards


def _distinct(options: Sequence["Option"], typed: TypedCards) -> list[tuple["Option", int]]:
    """Best first, one option for each choice that was typed, and how many throws make it."""
    alike: dict[tuple[str, ...], list[Option]] = {}
    for option in options:
        alike.setdefault(typed.choice(_thrown(option)), []).append(option)
    # Of throws that differ only in stand-in suits, one of two suits can make no flush in the crib.
    choices = [
        (max(group, key=lambda option: len({card.suit for card in _thrown(option)})), len(group))
        for group in alike.values()
    ]
    (best, copies), *others = sorted(choices, key=lambda choice: -choice[0].worth)
    return [(replace(best, error=0.0), copies), *others]
