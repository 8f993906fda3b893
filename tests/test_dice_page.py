"""A stranger's checker, written from docs/dice.md. It imports nothing from the package."""

import hashlib
import hmac
import itertools
import re
from collections import Counter
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[1] / "docs" / "dice.md").read_text(encoding="utf-8")
RECORDS = sorted((Path(__file__).parent / "records").glob("fair-*.txt"))
ANSWERS = {"fog": "compass", "storm": "rod", "birds": "horn", "pirates": "cannon"}
POWERS = ("eject", "jetpack", "reroute", "gust")


def digest(secret, words, step, attempt):
    return hmac.digest(secret, f"fairwind-1:{','.join(words)}:{step}:{attempt}".encode(), "sha256")


def item(secret, words, step, bound):
    draws = (int.from_bytes(digest(secret, words, step, attempt)[:8]) for attempt in itertools.count())
    return next(x for x in draws if x < 2**64 - 2**64 % bound) % bound


def manila(header, moves):
    """Each chance move, with the weights of what could have followed its verb."""
    shares = dict.fromkeys(["ginseng", "nutmeg", "silk", "jade"], 3 if header["open_shares"] == "true" else 5)
    for verb, _, what in moves:
        if verb == "die":
            yield what, dict.fromkeys("123456", 1)
        elif verb == "share":
            yield what, shares
            shares[what] -= 1


class Celestia:
    def __init__(self, header):
        self.players = int(header["players"])
        self.deck = Counter(compass=20, rod=18, horn=16, cannon=14, turbo=8, **dict.fromkeys(POWERS, 2))
        rows = re.findall(r"^\| \d+ \| (.*) \|$", PAGE, re.MULTILINE)
        self.piles = [{name: int(n) for name, n in re.findall(r"(\w+)\u00d7(\d)", row)} for row in rows]
        self.hands = [Counter() for _ in range(self.players)]
        self.discards, self.captain, self.drawers, self.declared = Counter(), -1, [], None

    def cities(self):
        return [city for city, pile in enumerate(self.piles) if any(pile.values())]

    def begin_leg(self, captain):
        self.captain, self.dice, self.declared = captain, Counter(), None
        self.aboard.sort(key=lambda seat: (seat - captain) % self.players)
        self.asked = self.aboard[1:] or [captain]

    def sail(self):
        self.city = min(city for city in self.cities() if city > self.city)
        self.begin_leg(self.captain if self.city == self.cities()[-1] else (self.aboard * 2)[1])

    def spend(self):
        hand = self.hands[self.captain]
        for card in (ANSWERS[face] for face in self.dice.elements() if face in ANSWERS):
            spent = card if hand[card] else "turbo"
            hand[spent] -= 1
            self.discards[spent] += 1

    def draw(self, card):
        if not self.drawers:
            cards = 1 if self.captain >= 0 else 8 if self.players <= 3 else 6
            self.aboard, self.city = list(range(self.players)), self.cities()[0]
            self.begin_leg((self.captain + 1) % self.players)
            self.drawers = [seat for seat in self.aboard for _ in range(cards)]
        if not self.deck.total():
            self.deck, self.discards = self.discards, Counter()
        yield card, self.deck
        self.deck[card] -= 1
        self.hands[self.drawers.pop(0)][card] += 1

    def follow(self, verb, what):
        if self.declared == "can" and verb not in ("pass", "reroute", "gust"):
            self.spend()
            self.sail()
        if verb in POWERS:
            self.discards[verb] += 1
        match verb:
            case "draw":
                yield from self.draw(what)
            case "die":
                yield what, {"blank": 2, **dict.fromkeys(ANSWERS, 1)}
                self.dice[what] += 1
            case "treasure":
                yield what, self.piles[self.city]
                self.piles[self.city][what] -= 1
            case "stay":
                self.asked.pop(0)
            case "leave" | "eject":
                self.aboard.remove(int(what) if what else self.asked.pop(0))
            case "can" | "cannot":
                self.declared = verb
            case "reroute" | "reroll" | "gust":
                self.dice -= Counter(blank=4) if verb == "gust" else Counter(what.split())
                self.declared = None
            case "spyglass":
                self.sail()


def celestia(header, moves):
    game = Celestia(header)
    for verb, _, what in moves:
        yield from game.follow(verb, what)


def check(text):
    """For each chance step in turn, whether it is what the proof gives."""
    head, _, body = text.partition("\n\n")
    header = {key: value.strip() for key, _, value in (line.partition(":") for line in head.splitlines())}
    secret, words = bytes.fromhex(header["dice_secret"]), header["dice_randomness"].split()
    assert hashlib.sha256(secret).hexdigest() == header["dice_commitment"]
    follow = {"manila": manila, "celestia": celestia}[header["game"]]
    for step, (came, weights) in enumerate(
        follow(header, [move.partition(" ") for move in body.splitlines()])
    ):
        outcomes = sorted(Counter(weights).elements())
        yield outcomes[item(secret, words, step, len(outcomes))] == came


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: file.stem)
def test_a_stranger_can_check_a_whole_game_and_catch_a_changed_die(file):
    text = file.read_text(encoding="utf-8")
    chance = re.findall(r"^(?:die|draw|treasure|share) .*", text, re.MULTILINE)
    assert list(check(text)) == [True] * len(chance)
    old, new = ("die 1", "die 2") if "die 1" in chance else ("die fog", "die storm")
    changed = check(text.replace(old, new, 1))
    assert next(step for step, fair in enumerate(changed) if not fair) == chance.index(old)


def test_the_pages_vectors_are_right():
    secret, words = bytes(31) + b"\x01", ["ab" * 16, "cd" * 16]
    vectors = [hashlib.sha256(secret).hexdigest(), digest(secret, words, 0, 0).hex()]
    vectors += [" ".join(str(item(secret, mix, step, 6)) for step in range(8)) for mix in (words, [])]
    vectors += [
        ", ".join(file.read_text(encoding="utf-8").split("\n\n")[1].split("\n")[:4]) for file in RECORDS
    ]
    assert len(RECORDS) == 2
    assert [vector for vector in vectors if f"`{vector}`" not in PAGE] == []
