"""The terminal game, played through its command."""

import io
import json
import os
import re
import select
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from fifteentwo import Board, Resign, Rules
from fifteentwo.i18n import LANGUAGES, translator
from fifteentwo.notation import read_cards
from fifteentwo.storage import SqlStore, open_database, own_secret
from fifteentwo.table import profile_id
from fifteentwo.terminal.answers import Word, read_word
from fifteentwo.terminal.drawing import peg_board
from tests.app.playing import new_app

# With this seed the player deals, and holds A♣ 4♣ 6♠ J♠ Q♠ K♣; the starter is 7♠.
SEED = ["--seed", "3"]


class Player(io.StringIO):
    """Reads the question off the screen, and types the first card that fits."""

    def __init__(self, t):
        super().__init__()
        self.t, self.read_up_to = t, 0

    def readline(self):
        t, printed = self.t, sys.stdout.getvalue()
        screen, self.read_up_to = printed[self.read_up_to :], len(printed)
        question = screen.splitlines()[-2]
        if t("Game over") in printed:
            return "" if "fifteentwo review" in printed else Word.SAVE.shown(t)
        if "muggins" in question:
            return Word.YES.shown(t)
        if question in map(
            t, ["What does your card score?", "Count your hand.", "Count your crib."]
        ):
            return "2"
        return re.findall(r"^(?:Cards|Cartas|Carte): (\w+.)", screen, re.MULTILINE)[-1]


class Typist(io.StringIO):
    """Takes each line only when the game asks for it."""

    def __init__(self, lines):
        super().__init__()
        self.lines = iter(lines)

    def readline(self):
        return next((f"{line}\n" for line in self.lines), "")


@pytest.fixture
def play(fifteentwo, monkeypatch, tmp_path):
    """Types these lines at the game, and gives all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(lines, *words):
        typed = lines if isinstance(lines, io.StringIO) else Typist(lines)
        monkeypatch.setattr(sys, "stdin", typed)
        status, out, err = fifteentwo("play", "--database", "games.sqlite", *words)
        assert (status, err) == (0, "")
        return out

    return run


@pytest.mark.parametrize(
    ("language", "players", "counting"), [("pt", 3, "own"), ("it", 4, "muggins")]
)
def test_a_whole_game_in_a_pipe(play, fifteentwo, tmp_path, language, players, counting):
    t = translator(language)
    rules = ["--players", players, "--counting", counting, "--target", 61, "--lang", language]
    rules += ["--scores", "35,35,35" if players == 3 else "35,35"]
    out = play(Player(t), *SEED, *rules)
    assert t("Game over") in out
    assert "\x1b" not in out
    assert max(map(len, out.splitlines())) <= 80
    [record] = tmp_path.glob("fifteentwo-*.txt")
    assert max(json.loads(fifteentwo("replay", record, "--json")[1])["scores"]) == 61


@pytest.mark.parametrize(
    ("variant", "scores", "finish"),
    [
        ("five-card", "55,55", 61),
        ("seven-card", "172,172", 181),
        ("lowball", "116,116", 121),
        ("captains", "58,0", 61),
    ],
)
def test_a_variant_is_finished_from_a_score(play, fifteentwo, tmp_path, variant, scores, finish):
    out = play(Player(translator("en")), *SEED, "--variant", variant, "--scores", scores, "--pone")
    assert "You deal" not in out.partition("Deal 2")[0]
    assert max(map(len, out.splitlines())) <= 80
    [record] = tmp_path.glob("fifteentwo-*.txt")
    assert f'[Variant "{variant}"]' in record.read_text(encoding="utf-8")
    assert finish in json.loads(fifteentwo("replay", record, "--json")[1])["scores"]


def test_a_star_marks_the_dealer_and_may_not_be_contradicted(play, fifteentwo):
    out = play([], "--scores", "119*-113")
    assert "You 119" in out
    assert "Throw two cards to your crib." in out
    status, _, err = fifteentwo("play", "--scores", "119*-113", "--pone", "--database", "x.sqlite")
    assert (status, "contradicts --pone" in err) == (2, True)


def test_people_at_one_keyboard_each_ask_for_their_hand(play):
    out = play(["", "help"], *SEED, "--name", "Ana", "--with", "Rui")
    before, after = out.split("Rui, press Enter", maxsplit=1)
    assert "Cards:" not in before
    assert "Cards:" in after
    assert "Rui, press Enter" in play([], "--resume")


def test_advice_follows_the_match(play):
    out = play(["options"], *SEED, "--match", "3", "--scores", "100,80", "--dealer")
    assert re.search(r"Net +To win", out)
    assert max(map(len, out.splitlines())) <= 80


def test_a_slip_asks_again_with_the_hand_and_the_count(play):
    out = play(["6", "k", "q", "help", "", "abc", "j", "go", "a 4", "9"], *SEED)
    assert out.count("Count: 27   8♥ Q♠ 9♠\nCards: A♣ 4♣ J♠. Starter: 7♠.") == 8
    for refusal in ("is not a card", "to 37, past 31", "so you must", "1 card is needed", "not in"):
        assert refusal in out


def test_the_show_is_counted_aloud_with_its_cards(play):
    out = play(["6 k", "q", "a", "4", "j"], *SEED)
    assert re.search(r"fifteen four +A♣ 4♣ Q♠\n +and his nobs is five +J♠\nYou peg 5, to 7", out)


def test_the_end_of_input_saves_and_the_printed_command_resumes(play):
    command = play(["6 k", "q"], *SEED).splitlines()[-1].split()
    assert command[:3] == ["fifteentwo", "play", "--resume"]
    play([], "--seed", "4")
    out = play(["a"], *command[2:])
    assert "You lay Q♠: eighteen." in out
    assert "You lay A♣: twenty-eight." in out
    assert "twenty-eight" in play([], "--resume")


@pytest.mark.parametrize(
    ("before", "after"), [([], ["resign"]), (["resign"], ["yes"]), (["resign", "yes"], ["again"])]
)
def test_an_answer_never_applies_to_a_game_that_was_not_shown(play, before, after):
    """The browser goes on to game 2 while the terminal waits for a line."""
    with closing(open_database("games.sqlite")) as database:
        app = new_app(SqlStore(database))

        def lines():
            yield from before
            key = app.profiles.solo_game(profile_id(own_secret()))
            if app.tables.read(key.table).stage != "over":
                app.tables.move(key, Resign(key.seat))
            app.tables.rematch(key)
            yield from after

        out = play(Typist(lines()), *SEED, "--match", "3")
        table = app.tables.read(app.profiles.solo_game(profile_id(own_secret())).table)
    assert "Game 2." in out.partition("The game has moved on in another window.")[2]
    assert (table.number, table.stage, table.match.points) == (2, "playing", (0, 1))


def test_there_may_be_nothing_to_resume(fifteentwo, tmp_path):
    status, _, err = fifteentwo("play", "--resume", "--database", tmp_path / "none.sqlite")
    assert (status, err) == (2, "There is no saved game to go on with.\n")


def test_undo_takes_back_half_a_throw_or_a_whole_move(play):
    out = play(["6", "undo", "a 4", "undo", "j q"], *SEED)
    assert re.findall("You throw (.*) to the crib", out) == ["A♣ and 4♣", "J♠ and Q♠"]


def test_resigning_is_confirmed_and_a_match_goes_on(play):
    out = play(["resign", "no", "resign", "yes", "again"], *SEED, "--match", "2")
    assert out.count("You resign.") == 1
    assert "Match to 2" in out
    assert "Game 2." in out


def test_teach_me_names_a_throw_and_opens_into_all_fifteen(play):
    out = play(["options"], *SEED, "--teach")
    assert len(re.findall(r"^Throw \S+ and \S+\. \w", out, re.MULTILINE)) == 2
    assert len(re.findall(r"\d\.\d%$", out, re.MULTILINE)) == 15


def test_the_rules_can_be_read_in_mid_game(play):
    assert "121" in play(["regras"], *SEED, "--lang", "pt").partition("> regras")[2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_is_taken_for_a_card_or_for_another_word(language):
    for word in Word:
        for spelling in translator(language)(word.value).split():
            assert read_word(spelling.upper()) is word
            with pytest.raises(ValueError, match="“"):
                read_cards(spelling, language)


@pytest.mark.parametrize("width", [80, 50])
def test_the_pegs_stand_in_their_holes(width):
    board = Board.new(Rules(), (58, 120)).peg(0, 5).peg(1, 3)
    rows = peg_board(board, translator("en"), width).plain.splitlines()
    tracks = [re.sub("[ │]", "", "".join(rows[side + 1 :: 3])) for side in (0, 1)]
    assert [len(track) for track in tracks] == [121, 121]
    assert [tracks[0].index(peg) + 1 for peg in "○●"] == [58, 63]
    assert [tracks[1].index(peg) + 1 for peg in "□■"] == [120, 121]
    assert max(map(len, rows)) <= width


def test_the_captain_has_a_shorter_track():
    board = Board.new(Rules(variant="captains"), (5, 5))
    rows = peg_board(board, translator("en"), 80).plain.splitlines()
    assert [len(re.findall("[·●■]", row)) for row in rows] == [0, 61, 60, 0, 61]


class Terminal:
    """The game on a pseudo-terminal, as a person has it."""

    def __init__(self, folder, *more, **environment):
        import pty

        self._keys, screen = pty.openpty()
        words = ["play", "--fast", "--database", str(folder / "games.sqlite"), *SEED, *more]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "fifteentwo", *words],
            stdin=screen,
            stdout=screen,
            stderr=screen,
            env=os.environ | {"TERM": "xterm", "COLUMNS": "80", "NO_COLOR": ""} | environment,
        )
        self.shown = b""

    def after(self, keys, awaited):
        os.write(self._keys, keys.encode())
        start = len(self.shown)
        while awaited.encode() not in self.shown[start:]:
            assert select.select([self._keys], [], [], 90)[0], self.shown.decode()
            self.shown += os.read(self._keys, 65536)
        return self.shown[start:].decode(errors="replace")


@pytest.mark.parametrize(("no_colour", "red"), [("", True), ("1", False)])
def test_on_a_terminal_the_show_waits_and_ctrl_c_saves(tmp_path, no_colour, red):
    terminal = Terminal(tmp_path, NO_COLOR=no_colour)
    try:
        assert "╭────╮" in terminal.after("", "> ")
        show = terminal.after("6 k\nq\na\n4\nj\n", "Press Enter")
        assert ("31m" in show, "Deal 2" in show) == (red, False)
        assert "You throw" not in terminal.after("\n\n", "Throw two cards")
        terminal.process.send_signal(signal.SIGINT)
        assert "Your game is saved" in terminal.after("", "--resume")
        assert terminal.process.wait(60) == 0
    finally:
        terminal.process.kill()


def test_on_a_terminal_a_hand_is_shown_only_on_a_screen_that_is_then_dropped(tmp_path):
    terminal = Terminal(tmp_path, "--name", "Ana", "--with", "Rui")
    try:
        assert "╭────╮" not in terminal.after("", "> ")
        enter, leave = "\x1b[?1049h", "\x1b[?1049l"
        before, private = terminal.after("\n", "> ").split(enter)
        assert ("╭────╮" in before, "╭────╮" in private) == (False, True)
        assert leave in terminal.after("quit\n", "--resume")
    finally:
        terminal.process.kill()
