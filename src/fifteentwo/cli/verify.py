"""``fifteentwo verify``: deal a record again from its seed."""

import argparse

from fifteentwo.cli.common import (
    add_json,
    add_record,
    example,
    load_record,
    print_json,
    printable_names,
)
from fifteentwo.errors import quotable
from fifteentwo.fairness import Verification, verify
from fifteentwo.i18n import Translator
from fifteentwo.records import Record

NOT_FAIR = 1


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.description = t(
        "Check that every card in a game record follows from the seed that the server promised "
        "and the randomness that the players added. Exits with 1 if one does not."
    )
    parser.epilog = example(t, "fifteentwo verify game.txt")
    add_record(parser, t)
    parser.add_argument(
        "--commitment", metavar="HASH", help=t("the hash that you were shown before the deal")
    )
    add_json(parser, t)


def run(args: argparse.Namespace, t: Translator) -> int:
    record = load_record(args.file)
    result = verify(record, args.commitment)
    fault = t(result.fault) if result.fault else None
    if args.json:
        found = {"commitment": result.commitment, "entropy": result.entropy}
        print_json({"fair": fault is None, "deals": result.deals, **found, "fault": fault})
    elif fault:
        print(t("The check fails. {fault}", fault=fault))
    else:
        _print_pass(record, result, t, compared=args.commitment is not None)
    return NOT_FAIR if fault else 0


def _print_pass(record: Record, result: Verification, t: Translator, *, compared: bool) -> None:
    print(
        t.plural(
            "The check passes: every card of {n} deal follows from the seed.",
            "The check passes: every card of {n} deals follows from the seed.",
            result.deals,
        )
    )
    print(t("Commitment: {hash}", hash=result.commitment))
    for name, entropy in zip(printable_names(record, t), result.entropy, strict=True):
        if entropy:
            print(t("Randomness added by {name}: {text}", name=name, text=quotable(entropy, 128)))
    if not any(result.entropy):
        print(t("No player added randomness, so the server alone chose the cards."))
    elif not compared:
        print(t("To be sure, compare these with what your browser kept from before the deal."))
