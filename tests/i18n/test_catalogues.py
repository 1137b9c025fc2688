import re

import pytest

from fifteentwo import Card, IllegalActionError, score_play
from fifteentwo.i18n import negotiate, system_language, translator
from fifteentwo.i18n.catalogue import look_up, message_key, page_messages
from scripts import catalogues

every_catalogue = pytest.mark.parametrize(
    ("language", "area"),
    [(language, area) for language in catalogues.TRANSLATED for area in catalogues.AREAS],
)


def placeholders(forms):
    text = forms if isinstance(forms, str) else " ".join(forms)
    return set(re.findall(r"\{[^{}]*\}|%(?:\(\w+\))?[sr]\b", text))


@every_catalogue
def test_the_catalogue_holds_every_sentence_of_its_area_and_no_other(language, area):
    said = {(message.id, message.context) for message in catalogues.said_in(area)}
    stored = catalogues.stored(language, area)
    translated = {(m.id, m.context) for m in stored if m.id and catalogues.is_translated(m)}
    assert translated == said, "run `python -m scripts.catalogues`, then fill in the gaps"


@every_catalogue
def test_translations_keep_their_placeholders(language, area):
    messages = [message for message in catalogues.stored(language, area) if message.id]
    assert [m.id for m in messages if placeholders(m.id) != placeholders(m.string)] == []


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
@pytest.mark.parametrize("page", [False, True])
def test_one_sentence_has_one_translation(language, page):
    """Areas are merged when they are read. A word with two meanings needs a context."""
    translations = {}
    for area in catalogues.AREAS:
        if area.startswith("page-") == page:
            for message in catalogues.stored(language, area):
                translations.setdefault((message.id, message.context), set()).add(message.string)
    assert {key: said for key, said in translations.items() if key[0] and len(said) > 1} == {}


@every_catalogue
def test_the_product_reads_each_catalogue_as_babel_does(language, area):
    for_page = page_messages(language)
    for message in filter(lambda message: message.id, catalogues.stored(language, area)):
        key = message_key(message.id[0] if message.pluralizable else message.id, message.context)
        if area.startswith("page"):
            assert for_page[key] == message.string
        else:
            expected = message.string if message.pluralizable else (message.string,)
            assert look_up(language, key) == expected


def test_a_refusal_speaks_each_language():
    with pytest.raises(IllegalActionError) as refused:
        score_play([Card("KC"), Card("KD"), Card("KH"), Card("KS")])
    assert refused.value.say("pt") == "R♠ levaria a contagem a 40, acima de 31."
    assert refused.value.say("it") == "K♠ porterebbe il totale a 40, oltre 31."


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["pt-BR"], "pt"),
        (["de", "it_IT.UTF-8"], "it"),
        (["Portuguese_Portugal"], "pt"),
        (["C"], "en"),
        ([], "en"),
    ],
)
def test_the_first_language_that_we_speak_is_chosen(tags, language):
    assert negotiate(tags) == language


def test_the_locale_gives_the_language(monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", "it_IT.UTF-8")
    assert system_language() == "it"


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="en, pt, it"):
        translator("de")
