import pytest

from fairwind import load_bot, make_bot
from fairwind.bots.loading import find_bot
from fairwind.bots.offered import read_offers

BOTS = """
from dataclasses import dataclass

class Plain:
    def choose(self, view): ...

@dataclass
class Seeded(Plain):
    seed: int

class Needy(Plain):
    def __init__(self, weights): ...

class Idle: ...
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "my_bots.py").write_text(BOTS, encoding="utf-8")
    (tmp_path / "broken.py").write_text("raise OSError('two\\nlines')", encoding="utf-8")


def test_a_bot_is_a_level_a_file_or_a_module_and_gets_a_seed_if_it_takes_one():
    assert load_bot(" Easy", 3) == make_bot("easy", 3)
    assert load_bot("my_bots.py:Seeded", 3).seed == load_bot("my_bots:Seeded", 2**32 + 3).seed == 3
    assert type(load_bot("./my_bots.py:Plain", 3)).__name__ == "Plain"


def test_a_file_travels_with_its_entrant(tmp_path):
    entrant = find_bot("my_bots.py:Seeded")
    (tmp_path / "my_bots.py").unlink()
    assert entrant.bot(4).seed == 4


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("clever", "unknown bot level 'clever'"),
        ("my_bots.py", "names no class"),
        (r"C:\봇\mine.py", "names no class"),
        (r"C:\봇\mine.py:Mine", r"cannot read C:\봇\mine.py: "),
        ("my_bots.py:Plane", "no class Plane; it has Plain, Seeded"),
        ("my_bots.py:Idle", "no method choose"),
        ("my_bots.py:Needy", "'weights'"),
        ("broken.py:Mine", "OSError: two lines"),
        ("no.such:Mine", "No module named 'no'"),
    ],
)
def test_a_bot_that_cannot_be_loaded_gives_its_cause(spec, cause):
    with pytest.raises(ValueError) as caught:
        load_bot(spec, 0)
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        (["Hard=my_bots.py:Plain"], "is taken"),
        (["my_bots.py:Plain", "plain=my_bots.py:Seeded"], "is taken"),
        (["<b>=my_bots.py:Plain"], "up to 20 letters"),
        (["easy"], "--bot takes"),
    ],
)
def test_an_offer_needs_code_and_a_plain_name_of_its_own(texts, cause):
    with pytest.raises(ValueError, match=cause):
        read_offers(texts)
