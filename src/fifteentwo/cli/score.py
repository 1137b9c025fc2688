"""`fifteentwo score`: count a hand or a crib."""

from argparse import ArgumentParser, Namespace

from fifteentwo.cli.common import add_cards, add_json, add_variant, example, print_json
from fifteentwo.i18n import Translator
from fifteentwo.narration import as_sentence, count_aloud, item_name, near_misses, round_the_corner
from fifteentwo.notation import TypedHand, read_hand
from fifteentwo.rules import Rules
from fifteentwo.scoring import Items, score_ranks, score_suits, total


def configure(parser: ArgumentParser, t: Translator) -> None:
    add_cards(parser, t, t("the hand, then the starter if there is one"))
    parser.add_argument("--crib", action="store_true", help=t("count the cards as a crib"))
    add_variant(parser, t)
    add_json(parser, t)
    parser.epilog = example(
        t,
        "fifteentwo score 5♥ 5♣ 6♦ 7♠ 4♦",
        "fifteentwo score 5-5-6-7-4",
        "fifteentwo score --variant five-card 5-5-J-5",
    )


def _count(typed: TypedHand, rules: Rules, t: Translator) -> tuple[Items, list[str]]:
    size = rules.crib_size if typed.crib else rules.cards_kept
    hand, items = typed.cards[:size], score_ranks(typed.cards)
    if typed.suited and len(hand) == size:
        items += tuple(score_suits(hand, typed.starter, typed.crib))
    if typed.suited and typed.starter:
        return items, list(near_misses(hand, typed.starter, items, t))
    notes = list(round_the_corner(typed.cards, t))
    if not typed.starter:
        notes.append(t("There is no starter, so the cards were counted as they stand."))
    if not typed.suited:
        notes.append(t("No suits were given, so flush and nobs were not counted."))
    return items, notes


def _heading(typed: TypedHand, t: Translator) -> str:
    if not typed.starter:
        cards = typed.shown(typed.cards, t)
        return t("Crib {cards}", cards=cards) if typed.crib else t("Hand {cards}", cards=cards)
    shown = {"cards": typed.shown(typed.cards[:-1], t), "starter": typed.shown(typed.cards[-1:], t)}
    if typed.crib:
        return t("Crib {cards}, starter {starter}", **shown)
    return t("Hand {cards}, starter {starter}", **shown)


def run(args: Namespace, t: Translator) -> None:
    rules, text = Rules(variant=args.variant), " ".join(args.cards)
    typed = read_hand(
        text, t.language, hand_size=rules.cards_kept, crib_size=rules.crib_size, crib=args.crib
    )
    items, notes = _count(typed, rules, t)
    if args.json:
        listed = [
            {"kind": i.kind, "cards": typed.codes(i.cards), "points": i.points} for i in items
        ]
        cards = typed.codes(typed.cards)
        print_json({"total": total(items), "items": listed, "cards": cards, "notes": notes})
        return
    print(_heading(typed, t))
    rows = [(item_name(item, t), typed.shown(item.cards, t), item.points) for item in items]
    rows.append((t("Total"), "", total(items)))
    widest = max(len(name) for name, _, _ in rows)
    width = max(18, *(len(made_of) for _, made_of, _ in rows))
    for name, made_of, points in rows:
        print(f"  {name:<{widest}}  {made_of:<{width}}{points:>3}")
    print(as_sentence(count_aloud(items, t)), *notes, sep="\n")
