import random

import pytest

import fairwind
from fairwind.games import GAMES
from tests.rig.games import SETUPS, play_game, positions, setup_name

QUICK_LEVELS = ["normal", "easy", "random"]


@pytest.mark.parametrize("setup", SETUPS, ids=setup_name)
def test_bots_finish_a_game_with_legal_moves(setup):
    bots = [fairwind.make_bot(QUICK_LEVELS[seat % 3], seed=seat) for seat in range(setup[1])]
    state, _ = play_game(setup, bots)
    assert state.winners()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", QUICK_LEVELS)
def test_a_choice_depends_on_the_seed_and_the_view_alone(game, level):
    veteran = fairwind.make_bot(level, seed=7)
    for state in positions((game, 4, {}), every=3):
        if state.actor >= 0:
            view = state.view(state.actor)
            lookalike = view.sample(random.Random(1)).view(state.actor)
            assert fairwind.make_bot(level, seed=7).choose(lookalike) == veteran.choose(view)


def test_an_unknown_level_names_the_known_ones():
    with pytest.raises(ValueError, match="random, easy, normal"):
        fairwind.make_bot("genius")


def test_a_bot_refuses_a_view_that_is_not_asked():
    with pytest.raises(ValueError, match="not asked"):
        fairwind.make_bot("normal").choose(fairwind.new_game("manila", 3).view(0))
