from dataclasses import replace
from pathlib import Path

import pytest

from tests.rig.fair import SECRET, fair_record
from tests.rig.server import fairwind


def verify(text, *flags):
    return fairwind("verify", "-", *flags, input=text)


def test_a_true_record_checks_out_and_its_faces_are_counted():
    record = fair_record("celestia", 2)
    result = verify(record.text())
    dice = [move for move in record.moves if move.startswith("die ")]
    assert result.returncode == 0
    assert "only that it is consistent" in result.stdout
    assert f"blank {dice.count('die blank')} {len(dice) / 3:.1f}" in " ".join(result.stdout.split())


@pytest.mark.parametrize(
    ("game", "old", "new"),
    [
        ("manila", "die 1", "die 6"),
        ("celestia", "die blank", "die fog"),
        ("celestia", "draw rod", "draw horn"),
    ],
)
def test_the_first_changed_step_is_named_though_later_moves_become_illegal(game, old, new):
    lines = fair_record(game, 3).text().split("\n")
    at = lines.index(old)
    step = sum(line.startswith(("die ", "draw ", "share ", "treasure ")) for line in lines[:at])
    result = verify("\n".join([*lines[:at], new, *lines[at + 1 :]]))
    assert (result.returncode, result.stdout) == (1, "")
    assert f"line {at + 1}: chance step {step} is '{new}', but the proof gives '{old}'" in result.stderr


def test_a_proof_that_is_missing_changed_empty_or_not_the_kept_one_fails():
    record = fair_record("celestia", 2)
    for result, cause in (
        (verify(replace(record, proof=None).text()), "no proof"),
        (verify(record.text().replace(SECRET, "ab" * 32)), "secret does not match"),
        (verify(record.text().replace("first_step: 0", "first_step: 9999")), "covers nothing"),
        (verify(record.text(), "--commitment", "ab" * 32), "not the one that you kept"),
        (verify(record.text(), "--randomness", "12" * 16), "your randomness is not among"),
        (
            verify(record.text().replace("first_step: 0", "first_step: 7")),
            "first 7 chance steps are unproven",
        ),
    ):
        assert result.returncode == 1
        assert cause in result.stderr


def test_a_partial_proof_says_so():
    record = fair_record("celestia", 2)
    text = record.text().replace("first_step: 0", "first_step: 7")
    result = verify(text, "--commitment", record.proof.commitment.upper(), "--from-step", 7)
    assert result.returncode == 0
    assert "only part of the game: the first 7" in result.stdout
    assert "the commitment that you kept." in result.stdout


@pytest.mark.parametrize("game", ["celestia", "manila"])
def test_the_records_that_the_strangers_checker_reads_check_out(game):
    assert fairwind("verify", Path(__file__).parents[1] / "records" / f"fair-{game}.txt").returncode == 0
