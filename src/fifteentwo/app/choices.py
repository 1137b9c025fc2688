"""What the forms for a new table offer."""

from fifteentwo.engine import levels
from fifteentwo.i18n import Translator
from fifteentwo.protocol import tables as protocol
from fifteentwo.rules import VARIANTS, Rules, Variant
from fifteentwo.table.names import NAME_LENGTH, TITLES
from fifteentwo.table.phrases import PHRASES
from fifteentwo.table.view_json import rules_page


def choices(t: Translator, home_address: str | None = None) -> protocol.Choices:
    return {
        "levels": [
            {
                "level": level,
                "name": t(levels.NAMES[level]),
                "title": t(TITLES[level]),
                "description": t(levels.DESCRIPTIONS[level]),
            }
            for level in levels.LEVELS
        ],
        "variants": [_variant_choice(variant, t) for variant in VARIANTS.values()],
        "phrases": [{"phrase": key, "words": t(words)} for key, words in PHRASES.items()],
        "name_length": NAME_LENGTH,
        "home_address": home_address,
    }


def _variant_choice(variant: Variant, t: Translator) -> protocol.VariantChoice:
    games = [Rules(variant=variant.name, players=players) for players in variant.players]
    return {
        "variant": variant.name,
        "name": t(variant.title),
        "summary": t(variant.summary),
        "rules_page": rules_page(games[0]),
        "seatings": [[side + 1 for side in rules.seating] for rules in games],
        "targets": list(variant.targets),
        "countings": list(variant.countings),
        "cards_dealt": games[0].cards_dealt,
        "cards_thrown": games[0].cards_thrown,
        "cards_kept": games[0].cards_kept,
        "has_captain": games[0].has_captain,
        "has_skunks": bool(games[0].skunk_lines),
    }
