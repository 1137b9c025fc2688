import re

import pytest

from fifteentwo import Card, IllegalActionError, score_play
from fifteentwo.i18n import negotiate, system_language, translator
from fifteentwo.i18n.catalogue import look_up, message_key, page_messages
from scripts import catalogues

every_catalogue = pytest.mark.parametrize(
    ("language", "part"),
    [(language, part) for language in catalogues.TRANSLATED for part in catalogues.SOURCES],
)


def placeholders(forms):
    text = forms if isinstance(forms, str) else " ".join(forms)
    return set(re.findall(r"\{[^{}]*\}|%(?:\(\w+\))?[sr]\b", text))


@every_catalogue
def test_the_catalogue_holds_every_sentence_that_is_said_and_no_other(language, part):
    said = {(message.id, message.context) for message in catalogues.said_in(part)}
    stored = catalogues.stored(language, part)
    translated = {(m.id, m.context) for m in stored if m.id and catalogues.is_translated(m)}
    assert translated == said, "run `python -m scripts.catalogues`, then fill in the gaps"


@every_catalogue
def test_translations_keep_their_placeholders(language, part):
    messages = [message for message in catalogues.stored(language, part) if message.id]
    assert [m.id for m in messages if placeholders(m.id) != placeholders(m.string)] == []


@every_catalogue
def test_the_product_reads_each_catalogue_as_babel_does(language, part):
    for_page = page_messages(language)
    for message in filter(lambda message: message.id, catalogues.stored(language, part)):
        key = message_key(message.id[0] if message.pluralizable else message.id, message.context)
        if part == "page":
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
