"""`fifteentwo lay`: the cards that can be laid in the play, best first."""

from argparse import ArgumentParser, Namespace

from fifteentwo.cli.common import add_cards, add_json, example, print_json
from fifteentwo.cli.position import add_position, figures, read_position
from fifteentwo.i18n import Translator
from fifteentwo.notation import TypedCards


def configure(parser: ArgumentParser, t: Translator) -> None:
    add_cards(parser, t, t("the cards that you still hold"))
    for flag, metavar, meaning in (
        ("--played", t("CARDS"), t("every card laid so far in this deal, by everyone, in order")),
        ("--thrown", t("CARDS"), t("what you threw to the crib, if you know")),
        ("--starter", t("CARD"), t("the starter, if you know it")),
    ):
        parser.add_argument(flag, nargs="+", default=[], metavar=metavar, help=meaning)
    add_position(parser, t)
    add_json(parser, t)
    parser.epilog = example(t, "fifteentwo lay 5♥ 5♣ 6♦ --pone --played 7♠ 8♥ --scores 0,2")


def run(args: Namespace, t: Translator) -> None:
    words = {"hand": args.cards, "play": args.played, "thrown": args.thrown}
    fields = {name: " ".join(cards) for name, cards in words.items()}
    asked = read_position(args, t, part="play", starter=" ".join(args.starter), **fields)

    from fifteentwo.coach import advise
    from fifteentwo.coach.decision import cards_of
    from fifteentwo.coach.position_query import assumptions
    from fifteentwo.engine import installed_engine
    from fifteentwo.narration import without_suits
    from fifteentwo.terminal.advice import options_table
    from fifteentwo.terminal.screen import Screen

    view, screen = asked.view, Screen()
    typed, say = TypedCards(view.hand, asked.suited), t if asked.suited else without_suits(t)
    with screen.thinking(t):
        advice = advise(installed_engine(), view, asked.stakes)
    notes = [say(note) for note in (*asked.notes, *assumptions(view))]
    if not asked.suited:
        notes.append(t("No suits were given, so no flush was counted."))
    if args.json:
        options = [
            {
                "card": typed.codes(cards_of(option.action))[0],
                **figures(option),
                **{key: round(getattr(option, key), 4) for key in ("pegs", "opponent_pegs")},
            }
            for option in advice.options
        ]
        print_json({"options": options, "count": view.count, "notes": notes})
        return
    # Of cards that were typed alike, one row is enough.
    rows = {typed.choice(cards_of(option.action)): option for option in advice.options}
    screen.say(t("The count is {count}.", count=view.count) if view.pile else t("You lead."))
    screen.show(options_table(view, list(rows.values()), t, lambda cards: typed.shown(cards, t)))
    for sentence in (*(say(reason.phrase) for reason in advice.reasons), *notes):
        screen.say(sentence)
