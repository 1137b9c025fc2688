"""`fifteentwo discard`: every way to throw to the crib, best first."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from fifteentwo.cards import Cards, without
from fifteentwo.cli.common import add_cards, add_json, example, print_json
from fifteentwo.cli.position import add_position, figures, read_position
from fifteentwo.i18n import Translator
from fifteentwo.notation import TypedCards
from fifteentwo.rules import Discard

if TYPE_CHECKING:
    from fifteentwo.engine import Option


def configure(parser: ArgumentParser, t: Translator) -> None:
    add_cards(parser, t, t("the cards that you were dealt"))
    add_position(parser, t)
    add_json(parser, t)
    parser.epilog = example(
        t,
        "fifteentwo discard 5♥ 5♣ 6♦ 7♠ J♣ K♦ --pone --scores 95,110",
        "fifteentwo discard 2 6 9 10 10 10 --pone --scores 85,112 --match-scoring skunks",
    )


def run(args: Namespace, t: Translator) -> None:
    asked = read_position(args, t, hand=" ".join(args.cards))

    from fifteentwo.coach import advise
    from fifteentwo.engine import installed_engine
    from fifteentwo.terminal.advice import options_table
    from fifteentwo.terminal.screen import Screen

    view, screen = asked.view, Screen()
    typed = TypedCards(view.hand, asked.suited)
    with screen.thinking(t):
        advice = advise(installed_engine(), view, asked.stakes)
    notes = [] if typed.suited else [t("No suits were given, so no flush was counted.")]
    choices = _distinct(advice.options, typed)
    if args.json:
        options = [
            {
                "discard": typed.codes(_thrown(option)),
                "keep": typed.codes(without(view.hand, _thrown(option))),
                **{
                    key: round(getattr(option, key), 4)
                    for key in ("hand", "crib", "play", "points")
                },
                **figures(option),
                "crib_odds": [round(chance, 6) for chance in option.crib_odds],
            }
            for option, copies in choices
            for _ in range(copies)
        ]
        print_json({"options": options, "notes": notes})
        return
    rows = [option for option, _ in choices]
    screen.show(options_table(view, rows, t, lambda cards: typed.shown(cards, t), asked.stakes))
    reasons = [t(reason.phrase) for reason in advice.reasons] if typed.suited else []
    for sentence in (*reasons, *notes):
        screen.say(sentence)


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
    (best, copies), *others = sorted(choices, key=lambda choice: options.index(choice[0]))
    return [(replace(best, error=0.0), copies), *others]
