"""`fifteentwo score`: count a hand or a crib."""

from argparse import ArgumentParser, Namespace

from fifteentwo.cli.common import add_cards, add_json, example, print_json
from fifteentwo.i18n import Translator
from fifteentwo.narration import as_sentence, count_aloud, item_name, near_misses, round_the_corner
from fifteentwo.notation import TypedHand, read_hand
from fifteentwo.rules.ruleset import KEEP_SIZE
from fifteentwo.scoring import Items, score_ranks, score_suits, total


def configure(parser: ArgumentParser, t: Translator) -> None:
    add_cards(parser, t, t("four cards, then the starter if there is one"))
    parser.add_argument("--crib", action="store_true", help=t("count the cards as a crib"))
    add_json(parser, t)
    parser.epilog = example(t, "fifteentwo score 5♥ 5♣ 6♦ 7♠ 4♦", "fifteentwo score 5-5-6-7-4")


def _count(typed: TypedHand, crib: bool, t: Translator) -> tuple[Items, list[str]]:
    hand, items = typed.cards[:KEEP_SIZE], score_ranks(typed.cards)
    if typed.suited and len(hand) == KEEP_SIZE:
        items += tuple(score_suits(hand, typed.starter, crib))
    if typed.suited and typed.starter:
        return items, list(near_misses(hand, typed.starter, items, t))
    notes = list(round_the_corner(typed.cards, t))
    if not typed.starter:
        notes.append(t("There is no starter, so the cards were counted as they stand."))
    if not typed.suited:
        notes.append(t("No suits were given, so flush and nobs were not counted."))
    return items, notes


def _heading(typed: TypedHand, crib: bool, t: Translator) -> str:
    if not typed.starter:
        cards = typed.shown(typed.cards, t)
        return t("Crib {cards}", cards=cards) if crib else t("Hand {cards}", cards=cards)
    shown = {"cards": typed.shown(typed.cards[:-1], t), "starter": typed.shown(typed.cards[-1:], t)}
    if crib:
        return t("Crib {cards}, starter {starter}", **shown)
    return t("Hand {cards}, starter {starter}", **shown)


def run(args: Namespace, t: Translator) -> None:
    typed = read_hand(" ".join(args.cards), t.language)
    crib = args.crib or typed.crib
    items, notes = _count(typed, crib, t)
    if args.json:
        listed = [
            {"kind": i.kind, "cards": typed.codes(i.cards), "points": i.points} for i in items
        ]
        cards = typed.codes(typed.cards)
        print_json({"total": total(items), "items": listed, "cards": cards, "notes": notes})
        return
    print(_heading(typed, crib, t))
    rows = [(item_name(item, t), typed.shown(item.cards, t), item.points) for item in items]
    rows.append((t("Total"), "", total(items)))
    widest = max(len(name) for name, _, _ in rows)
    for name, made_of, points in rows:
        print(f"  {name:<{widest}}  {made_of:<18}{points:>3}")
    print(as_sentence(count_aloud(items, t)), *notes, sep="\n")
