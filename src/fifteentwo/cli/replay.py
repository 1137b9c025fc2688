"""`fifteentwo replay`: check a game record, and tell the game."""

from argparse import ArgumentParser, Namespace

from fifteentwo.cli.common import (
    add_json,
    add_record,
    example,
    load_record,
    print_json,
    printable_names,
)
from fifteentwo.i18n import Translator
from fifteentwo.narration import narrate, side_name, without_suits
from fifteentwo.rules import Deal, Dealt, Discarded, Event
from fifteentwo.rules.events import MaybeCards


def configure(parser: ArgumentParser, t: Translator) -> None:
    add_record(parser, t)
    add_json(parser, t)
    parser.epilog = example(t, "fifteentwo replay game.txt")


def run(args: Namespace, t: Translator) -> None:
    record = load_record(args.file)
    game, notes = record.game, [t(note) for note in record.notes]
    if args.json:
        winner = None if game.winner is None else game.winner + 1
        result: dict[str, object] = {"scores": game.scores, "winner": winner, "skunks": game.skunks}
        result |= {} if game.rules.is_standard else {"variant": game.rules.variant}
        print_json(result | ({"notes": notes} if notes else {}))
        return
    names = printable_names(record, t)
    if not game.rules.is_standard:
        print(f"{t(game.rules.title)}. {t(game.rules.summary)}")
    suited = record.suited
    for _, action, events in game.steps():
        suited = action.suited if isinstance(action, Deal) else suited
        for event in events:
            for line in _lines(event, names, t if suited else without_suits(t), suited):
                print(line)
    if game.winner is None:
        scores = (f"{side_name(s, game.rules, names, t)} {n}" for s, n in enumerate(game.scores))
        print("\n" + t("The record stops here: {scores}.", scores=", ".join(scores)))
    if notes:
        print("", *notes, sep="\n")


def _told(cards: MaybeCards) -> list[object]:
    return [card or "?" for card in cards]


def _lines(event: Event, names: tuple[str, ...], t: Translator, suited: bool) -> list[str]:
    """A record hides nothing, so the hands and the throws are told as well."""
    said = narrate(event, names, t, suited=suited)
    match event:
        case Dealt(hands=hands):
            held = zip(names, hands, strict=True)
            dealt = (t("{name} is dealt {cards}.", name=name, cards=_told(h)) for name, h in held)
            return [f"\n{said.text}", *(f"  {line}" for line in dealt)]
        case Discarded(seat, cards):
            return [
                "  " + t("{name} throws {cards}.", name=names[seat], cards=t.join(_told(cards)))
            ]
    return [f"  {line}" for line in (said.text, *said.notes) if line]
