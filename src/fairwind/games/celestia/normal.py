"""The `normal` player: it counts cards, and takes the choice with the best chance of winning the game."""

from typing import Final

from mypy_extensions import i64

from fairwind.engine.luck import Luck
from fairwind.games.celestia.components import BLANK, DICE_TO_REACH, POINTS, REROUTE, SPYGLASS
from fairwind.games.celestia.flight import unanswered
from fairwind.games.celestia.moves import (
    CAN,
    CANNOT,
    LEAVE,
    PASS,
    PLAY_EJECT,
    PLAY_GUST,
    PLAY_JETPACK,
    PLAY_REROUTE,
    PLAY_SPYGLASS,
    STAY,
    rerolled_dice,
)
from fairwind.games.celestia.odds import ROLLS, beats, captains_chance, chance_of_roll, hazards_in
from fairwind.games.celestia.outlook import EQUIPMENT_WORTH, Outlook, typical_chance
from fairwind.games.celestia.packing import count, one, total
from fairwind.games.celestia.phases import ALONE, CHOOSING, DECLARING, FALLING, FIRST_WINDOW, REROLLING
from fairwind.games.celestia.standing import Standing
from fairwind.games.celestia.view import CelestiaView
from fairwind.games.celestia.windows import reroll_choices

# What a card is worth unplayed, in points. A spyglass has this on top of the points that it scores.
TURBO_WORTH: Final = 3.0
EJECT_WORTH: Final = 1.0
REROUTE_WORTH: Final = 3.0
GUST_WORTH: Final = 1.0
SPYGLASS_WORTH: Final = 4.0
# A hand that has just failed is poorer than a typical one by about so many cards.
FAILED_HANDS_LACK: Final = 1


def choose_normal(view: CelestiaView, luck: Luck) -> int:
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    outlook = Outlook(view, Standing(view, view.actor))
    if view.phase == ALONE:
        return fly_alone(outlook)
    if view.phase == CHOOSING:
        return stay_or_leave(outlook)
    if view.phase == FIRST_WINDOW:
        return eject_or_pass(outlook, moves)
    if view.phase == DECLARING:
        return CAN if succeeding(outlook, 0.0) >= failing(outlook, 0.0) else CANNOT
    if view.phase == REROLLING:
        return pick_dice(outlook)
    if view.phase == FALLING:
        return PLAY_JETPACK if outlook.escaping(0.0) >= outlook.falling(0.0) else PASS
    return rescue_or_pass(outlook, moves) if view.declared == CANNOT else gust_or_pass(outlook, moves)


def blend(chance: float, success: float, failure: float) -> float:
    return chance * success + (1.0 - chance) * failure


def succeeding(outlook: Outlook, spent: float) -> float:
    """The captain says `can`, and pays."""
    if outlook.seat == outlook.view.captain:
        turbos = unanswered(outlook.hand, outlook.dice)
        spent += TURBO_WORTH * float(turbos) + EQUIPMENT_WORTH * float(hazards_in(outlook.dice) - turbos)
    return outlook.arriving(spent)


def failing(outlook: Outlook, spent: float) -> float:
    """The captain says `cannot`, and the seat makes the best of it."""
    view = outlook.view
    value = outlook.crashing(spent)
    if count(outlook.hand, REROUTE) and view.dice:
        value = max(value, rerouting(outlook, spent))
    if outlook.has_spyglass and (outlook.seat != view.captain or view.variant.captain_spyglass):
        value = max(value, looking(outlook, spent))
    return value


def looking(outlook: Outlook, spent: float) -> float:
    return outlook.arriving(spent + SPYGLASS_WORTH, float(POINTS[SPYGLASS]))


def rerouting(outlook: Outlook, spent: float) -> float:
    view = outlook.view
    if outlook.seat == view.captain:
        chance = max([reroll_chance(outlook, move) for move in reroll_choices(outlook.dice)])
    else:
        # The captain keeps the cards for the dice that stay, and rolls about half of the hazards again.
        hazards = hazards_in(outlook.dice)
        again = (hazards + 1) // 2
        chance = typical_chance(view.hand_sizes[view.captain] - (hazards - again) - FAILED_HANDS_LACK, again)
    spent += REROUTE_WORTH
    return blend(chance, outlook.arriving(spent), outlook.crashing(spent))


def reroll_chance(outlook: Outlook, move: i64) -> float:
    again = rerolled_dice(move)
    return chance_of_roll(outlook.hand, outlook.dice - again, total(again))


def fly_alone(outlook: Outlook) -> int:
    dice = DICE_TO_REACH[outlook.route[0]]
    chance = chance_of_roll(outlook.hand, 0, dice)
    if count(outlook.hand, REROUTE):
        chance += (1.0 - chance) / 2.0
    staying = blend(chance, outlook.arriving(EQUIPMENT_WORTH * 2.0), failing(outlook, 0.0))
    return STAY if staying > outlook.leaving(chance) else LEAVE


def stay_or_leave(outlook: Outlook) -> int:
    view, averages = outlook.view, outlook.standing.averages
    chance = captains_chance(view, outlook.dice)
    if chance * averages[outlook.route[0]] < averages[view.city]:
        outlook.expect_to_leave(view.waiting)
    staying = blend(chance, succeeding(outlook, 0.0), failing(outlook, 0.0))
    return STAY if staying > outlook.leaving(chance) else LEAVE


def eject_or_pass(outlook: Outlook, moves: list[int]) -> int:
    """Eject a rival from a leg that looks good. Other cards wait for the captain's word, which is free."""
    if moves[-1] < PLAY_EJECT:
        return PASS
    chance = captains_chance(outlook.view, outlook.dice)
    choice, best = PASS, blend(chance, outlook.arriving(0.0), outlook.crashing(0.0))
    for move in moves:
        if move >= PLAY_EJECT:
            after = Outlook(outlook.view, outlook.standing, move - PLAY_EJECT)
            value = blend(chance, after.arriving(EJECT_WORTH), after.crashing(EJECT_WORTH))
            if value > best:
                choice, best = move, value
    return choice


def rescue_or_pass(outlook: Outlook, moves: list[int]) -> int:
    """Save a ship that is about to crash, if the seat gains more by it than the rivals aboard."""
    choice, best = PASS, outlook.crashing(0.0)
    if PLAY_REROUTE in moves:
        # A captain who withheld a turbo wants the crash.
        value = 0.0 if withholds(outlook) else rerouting(outlook, 0.0)
        if value > best:
            choice, best = PLAY_REROUTE, value
    if PLAY_SPYGLASS in moves and looking(outlook, 0.0) > best:
        return PLAY_SPYGLASS
    return choice


def withholds(outlook: Outlook) -> bool:
    return outlook.seat == outlook.view.captain and beats(outlook.hand, outlook.dice)


def gust_or_pass(outlook: Outlook, moves: list[int]) -> int:
    """Blow up new hazards for rivals who are about to get through."""
    if PLAY_GUST not in moves:
        return PASS
    flown, crashed = outlook.arriving(0.0), outlook.crashing(GUST_WORTH)
    if crashed <= flown:
        return PASS
    blanks = count(outlook.dice, BLANK)
    hazards = outlook.dice - blanks * one(BLANK)
    still_can = 0.0
    for roll, share in ROLLS[blanks]:
        still_can += share * captains_chance(outlook.view, hazards + roll)
    # Whoever beats the new dice beats the old, so this is the chance given the captain's word.
    chance = still_can / captains_chance(outlook.view, hazards)
    return PLAY_GUST if blend(chance, outlook.arriving(GUST_WORTH), crashed) > flown else PASS


def pick_dice(outlook: Outlook) -> int:
    """The likeliest way through, or to a crash if the captain would rather have one."""
    aim = 1.0 if outlook.arriving(0.0) >= outlook.crashing(0.0) else -1.0
    choice, best = 0, -2.0
    for move in reroll_choices(outlook.dice):
        # Of equal chances, prefer keeping fewer hazards to pay for.
        value = aim * reroll_chance(outlook, move) - 0.001 * float(
            hazards_in(outlook.dice - rerolled_dice(move))
        )
        if value > best:
            choice, best = move, value
    return choice
