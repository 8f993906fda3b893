"""`fairwind verify`."""

from typing import Annotated

import typer

from fairwind.analysis.fairness import Audit
from fairwind.cli.records import RecordFile, read_bytes
from fairwind.cli.terminal import fail, say
from fairwind.engine.dice import commit_to
from fairwind.engine.reading import Line, RecordError, blamed_on, read_header, read_lines
from fairwind.engine.state import OVER
from fairwind.games import find_game

Kept = Annotated[
    str | None, typer.Option(metavar="HEX", help="The commitment that a player kept from before the game.")
]


def audited(header: dict[str, Line], moves: list[Line], kept: str | None) -> Audit:
    audit = Audit(read_header(header, find_game))
    proof, faults = audit.proof, []
    if proof is None:
        raise RecordError("the record has no proof of its dice, so there is nothing to check")
    if kept is not None and "".join(kept.lower().split()) != proof.commitment:
        faults.append(f"line {header['dice_commitment'].number}: the commitment is not the one that you kept")
    if commit_to(proof.dice.secret) != proof.commitment:
        faults.append(f"line {header['dice_secret'].number}: the secret does not match the commitment")
    try:
        for line in moves:
            with blamed_on(line):
                audit.check(line.text)
    except RecordError as error:
        faults.append(str(error))
    if faults:
        raise RecordError("; ".join(faults))
    if not audit.covered:
        raise RecordError(
            f"the proof covers nothing: it begins at chance step {proof.first_step}, "
            f"and the record has {len(audit.steps)} chance steps"
        )
    return audit


def verify(file: RecordFile, commitment: Kept = None) -> None:
    """Check a record's dice and cards against its proof."""
    try:
        audit = audited(*read_lines(read_bytes(file)), commitment)
    except RecordError as error:
        fail(f"{file}: {error}")
    if audit.first_step:
        say(
            f"The proof covers only part of the game: the first {audit.first_step} chance steps are unproven."
        )
        say(f"The other {len(audit.covered)} follow from the secret.")
    else:
        say(f"The dice check out: all {len(audit.steps)} chance steps follow from the secret.")
    if audit.state.actor != OVER:
        say("The record stops before the end of the game.")
    if commitment is None:
        say("A record alone proves only that it is consistent. To tie it to your game, add")
        say("--commitment with the commitment that you kept from before the start.")
    else:
        say("The secret matches the commitment that you kept.")
    if faces := audit.faces():
        say()
        say(f"{'Face':8}{'Rolled':>8}{'Expected':>10}")
        for face in faces:
            say(f"{face['face']:8}{face['count']:8}{face['expected']:10.1f}")
