"""`fifteentwo peg`: score each card of the play."""

from argparse import ArgumentParser, Namespace
from itertools import pairwise

from fifteentwo.cards import Cards, count_of
from fifteentwo.cli.common import add_cards, add_json, example, print_json
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.narration import call_play, spoken
from fifteentwo.notation import TypedCards, read_play, resolve
from fifteentwo.scoring import COUNT_LIMIT, score_play, total


def configure(parser: ArgumentParser, t: Translator) -> None:
    add_cards(parser, t, t("the cards in the order in which they were laid"))
    add_json(parser, t)
    parser.epilog = example(t, "fifteentwo peg 7♣ 8♥ 6♦ 9♠", "fifteentwo peg 10 J Q go 10 5")


def run(args: Namespace, t: Translator) -> None:
    play = read_play(" ".join(args.cards), t.language)
    typed = resolve(play.cards)
    if not typed.cards:
        raise CribbageError("card-count", Phrase("Give at least one card."))
    counts = [typed.cards[start:end] for start, end in pairwise((0, *play.starts, None))]
    # Whether the last count ends in a go depends on the cards still held.
    gos = [count_of(cards) < COUNT_LIMIT for cards in counts[:-1]] + [False]
    notes = [t(note) for note in play.notes]
    if args.json:
        print_json(
            {
                "points": [total(score_play(pile)) for cards in counts for pile in _piles(cards)],
                "count": count_of(counts[-1]),
                "cards": typed.codes(typed.cards),
                "counts": [
                    {"cards": typed.codes(cards), "count": count_of(cards), "go": go}
                    for cards, go in zip(counts, gos, strict=True)
                ],
                "notes": notes,
            }
        )
        return
    tables = (_table(typed, cards, go, t) for cards, go in zip(counts, gos, strict=True))
    print(*tables, sep="\n\n")
    if count_of(counts[-1]) < COUNT_LIMIT:
        print(t("If nobody can lay another card, the last one scores 1 more, for the go."))
    for note in notes:
        print(note)


def _piles(cards: Cards) -> list[Cards]:
    return [cards[: laid + 1] for laid in range(len(cards))]


def _table(typed: TypedCards, cards: Cards, go: bool, t: Translator) -> str:
    rows = []
    for pile in _piles(cards):
        items = score_play(pile)
        rows.append((pile, total(items), spoken(call_play(pile, items, t))))
    if go:
        rows.append((cards, 1, t("one for the go")))
    return "\n".join(
        f"{typed.shown(pile[-1:], t):>3}  {count_of(pile):>2}  {f'+{n}' if n else '':>3}  {call}"
        for pile, n, call in rows
    )
