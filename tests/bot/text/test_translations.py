"""The real catalogues, and the tool that keeps and checks them."""

import pytest
from babel.messages import Catalog

from bot.text.languages import FOLDER, TRANSLATED, compiled, load
from scripts.words.__main__ import faults_in, main
from scripts.words.checking import faults_of
from scripts.words.commands import command_faults
from scripts.words.extracting import BUTTON, messages_in, template
from scripts.words.updating import read, started, updated
from tests.bot.text.pseudo import pseudo_catalog

CODE = """
from bot.text.catalogue import _, ngettext
Button(_("Join"), join)
_("Tap **Join**, <@{id}>, or type `/rummy join` or `Ah`.", id=f"{user}")
ngettext("One win", "{count} wins", wins)
# Translators: Keep `in 2h`.
# At most 20 characters.
_("Such as in 2h.")
_("Ask a friend")
"""
TAP = "Жми **Сесть**, <@{id}>, или введи `/rummy join` или `Тч`."
RUSSIAN = {
    "Join": "Сесть",
    "Tap **Join**, <@{id}>, or type `/rummy join` or `Ah`.": TAP,
    "One win": ("{count} победа", "{count} победы", "{count} побед"),
    "Such as in 2h.": "Например, in 2h.",
    "Ask a friend": "Позови друга",
}


def source_of(code):
    catalog = Catalog()
    for message in messages_in(code, "cards.py"):
        catalog[message.id] = message
    return catalog


def russian(code=CODE):
    """The text of a file that has no fault."""
    text = started("ru", source_of(code))
    for english, translated in RUSSIAN.items():
        before, line, after = text.partition(f'msgid "{english}"\n')
        for form in [translated] if isinstance(translated, str) else translated:
            after = after.replace(' ""', f' "{form}"', 1)
        text = before + line + after
    return text


def kinds(text, code=CODE):
    return {fault.kind for fault in faults_of(read(text), source_of(code))}


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_is_complete_and_has_no_fault(code):
    faults = faults_in(FOLDER / f"{code}.po")
    assert not faults[:10], f"python -m scripts.words check {code}"


def test_the_commands_fit_with_the_longest_translation_of_each_text():
    first, *others = map(load, TRANSLATED)
    assert not [*command_faults(first, others)]


def test_commands_that_are_too_long_are_caught():
    def faults(length):
        padded = compiled(pseudo_catalog(lambda english: english.ljust(length, "я")))
        both = command_faults(load("en"), [padded]), command_faults(padded)
        return tuple({fault.english for fault in each} for each in both)

    assert faults(0) == (set(), set())
    beside, alone = faults(101)
    assert beside == {"/rummy"}
    assert {"/rummy", "Play Rummy 500"} < alone


def test_a_sound_catalogue_has_no_fault():
    assert kinds(russian()) == set()


@pytest.mark.parametrize(
    ("kind", "sound", "planted"),
    [
        ("missing", "Позови друга", ""),
        ("fuzzy", 'msgid "Ask', '#, fuzzy\nmsgid "Ask'),
        ("obsolete", 'msgid "Ask', 'msgid "Old"\nmsgstr "Старое"\n\nmsgid "Ask'),
        ("obsolete", 'msgid "Ask', '#~ msgid "Old"\n#~ msgstr "Старое"\n\nmsgid "Ask'),
        ("outdated", 'msgid "Ask a friend"\nmsgstr "Позови друга"', ""),
        ("outdated", '"{count} wins"', '"{count} victories"'),
        ("placeholder", "Позови друга", "Позови {name}"),
        ("placeholder", "Позови друга", "Позови {"),
        ("placeholder", "{count} победы", "{счёт} победы"),
        ("placeholder", "{count} победы", "{count:d} победы"),
        ("placeholder", "{count} победа", "Одна победа"),
        ("plural", 'msgstr[2] "{count} побед"', ""),
        ("plural", "plural=", "plural=n == 21 ? 2 : "),
        ("markdown", "Позови друга", "**Позови друга"),
        ("markdown", "Позови друга", "- Позови друга"),
        ("markdown", "`Тч`", "`Тч"),
        ("mentions", "Сесть**, <@{id}>", "Сесть**, <@ {id}>"),
        ("mentions", "Позови друга", "Позови @everyone"),
        ("commands", "Позови друга", "Введи /позвать"),
        ("typed", "введи `/rummy join`", "введи `/rummy join me`"),
        ("typed", "Например, in 2h", "Например, через 2ч"),
        ("button", "**Сесть**", "**Войти**"),
        ("length", "Например, in 2h", "Вот, например, так: in 2h"),
        ("length", "Позови друга", "я" * 81),
        ("glyph", "Позови друга", "Позови 友"),
    ],
)
def test_each_planted_fault_is_caught(kind, sound, planted):
    text = russian()
    assert sound in text
    assert kinds(text.replace(sound, planted)) == {kind}


def test_only_a_form_that_serves_one_alone_may_spell_its_number_out():
    code = 'import bot.text.catalogue\nngettext("{count} win", "{count} wins", wins)'

    def spelt_out(language):
        text = started(language, source_of(code)).replace('[0] ""', '[0] "1"')
        return kinds(text.replace('] ""', '] "{count}"'), code)

    assert spelt_out("de") == set()
    assert spelt_out("fr") == spelt_out("ru") == {"placeholder"}


def test_messages_are_found_wherever_they_are_with_their_notes():
    code = """
import bot.text.catalogue
# Translators: A verb,
# as an order.
rows = [Button(_("A") if on else _("B", x=_("C"))),
    f"{pgettext('pace', 'D')}"]
lazy("E")
"""
    note = "A verb, as an order."
    assert [(m.context, m.id, m.auto_comments) for m in messages_in(code, "cards.py")] == [
        (None, "A", [note, BUTTON]),
        (None, "B", [note, BUTTON]),
        (None, "C", [note]),
        ("pace", "D", [note]),
        (None, "E", []),
    ]
    with pytest.raises(ValueError, match=r"cards\.py:8"):
        list(messages_in(code + '_(f"Hello {name}")', "cards.py"))
    with pytest.raises(ValueError, match=r"cards\.py:9: no message"):
        list(messages_in(code + '# Translators: Lost.\nx = 1\n_("F")', "cards.py"))


def test_an_update_keeps_comments_and_changes_nothing_if_the_code_only_moved():
    text = "# dig: копать\n#\n" + russian().replace("#. A button", "# Short!\n#. A button")
    assert updated(text, "ru", source_of("\n\n" + CODE)) == text


def test_an_update_flags_changed_english_and_drops_what_is_unused():
    code = CODE.replace("Ask a friend", "Ask a good friend").replace("{count} wins", "{count} won")
    code = code.replace("Such as in 2h.", "Quite another thing")
    text = updated(russian(), "ru", source_of(code))
    assert updated(text, "ru", source_of(code)) == text
    changed = read(text)["Ask a good friend"]
    assert changed.string == "Позови друга"
    assert changed.user_comments == ["The English was: Ask a friend"]
    assert "Например" not in text
    assert [fault[:2] for fault in faults_of(read(text), source_of(code))] == [
        ("fuzzy", "One win"),
        ("missing", "Quite another thing"),
        ("fuzzy", "Ask a good friend"),
    ]


def test_a_contributor_starts_a_language_and_is_told_what_it_lacks(tmp_path, capsys):
    assert main(["start", "it"], tmp_path) == 0
    file = tmp_path / "it.po"
    fresh = file.read_bytes()
    assert main(["update"], tmp_path) == 0
    assert file.read_bytes() == fresh
    assert main(["check", "it"], tmp_path) == 1
    assert capsys.readouterr().out.endswith(f"it: {len(template())} missing\n")

    file.write_bytes(fresh + b"\nnonsense\n")
    assert main(["update", "it"], tmp_path) == 1
    assert "it: cannot be read" in capsys.readouterr().out
    for refused in (["start", "it"], ["start", "xx"], ["start", "en"], ["check", "pl"]):
        with pytest.raises(SystemExit):
            main(refused, tmp_path)
    assert file.read_bytes() == fresh + b"\nnonsense\n"


def test_the_english_would_pass_as_its_own_translation():
    """So no check or note asks the impossible."""
    catalog = template("de")
    for message in catalog:
        message.string = message.id or message.string
    assert [*faults_of(catalog, template())] == []
