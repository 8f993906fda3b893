"""Games from a separate implementation of the rules, checked at every step."""

import json
from pathlib import Path

import pytest

import fairwind

GOLDEN = Path(__file__).parents[1] / "records" / "golden.jsonl"
RECORDS = [json.loads(line) for line in GOLDEN.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: f"{record['game']}-{record['players']}")
def test_a_golden_game_replays_exactly(record):
    state = fairwind.new_game(record["game"], record["players"], **record["options"])
    for actor, text, choices, *odds in record["steps"]:
        assert state.actor == (fairwind.CHANCE if actor == "chance" else actor)
        assert len(state.legal_moves()) == choices
        move = state.parse_move(text)
        assert state.move_text(move) == text
        if odds:
            assert dict(state.chance_outcomes())[move] == pytest.approx(odds[0], abs=6e-5)
        state.apply(move)
    assert (state.scores(), state.winners()) == (record["scores"], record["winners"])
