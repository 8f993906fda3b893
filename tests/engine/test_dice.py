import hmac
from collections import Counter

import fairwind
from fairwind.engine.dice import Dice, commit_to

SECRET = "00" * 31 + "01"


def test_the_scheme_has_not_changed():
    assert commit_to(SECRET) == "ec4916dd28fc4c10d78e287ca5d9cc51ee1ae73cbfde08c6b37324cbfaac8bc5"
    assert [Dice(SECRET).number(step, 6) for step in range(8)] == [1, 0, 3, 2, 1, 0, 4, 1]
    dice = Dice(SECRET, ("ab" * 16, "cd" * 16))
    state, drawn = fairwind.new_game("celestia", 2), []
    for step in range(4):
        move = dice.roll(state, step)
        drawn.append(state.move_text(move))
        state.apply(move)
    assert drawn == ["draw horn", "draw rod", "draw compass", "draw compass"]


def test_a_draw_from_the_uneven_top_of_the_range_is_thrown_away():
    def draw(step, attempt):
        return int.from_bytes(
            hmac.digest(bytes.fromhex(SECRET), b"fairwind-1::%d:%d" % (step, attempt), "sha256")[:8]
        )

    bound = 2**63 + 1
    step = next(step for step in range(99) if draw(step, 0) >= bound > draw(step, 1))
    assert Dice(SECRET).number(step, bound) == draw(step, 1)


def test_outcomes_come_by_their_weights():
    state = fairwind.new_game("celestia", 2)
    counts = Counter(state.move_text(Dice(SECRET).roll(state, step)) for step in range(8400))
    assert 1850 < counts["draw compass"] < 2150
    assert 150 < counts["draw gust"] < 250
