"""Celestia, by Aaron Weissblum: two to six adventurers push their luck on one airship.

The rules are in `journey`, `leg`, `windows` and `flight`, where comments such as C12 name them.
"""

from importlib import import_module

from fairwind.engine.encoding import Encoding
from fairwind.engine.foresight import Foresight
from fairwind.engine.game import Game
from fairwind.engine.options import Option
from fairwind.games.celestia.advice import name_move, reason
from fairwind.games.celestia.coach import CelestiaOdds, odds_for
from fairwind.games.celestia.easy import choose_easy
from fairwind.games.celestia.encoding import encode, fields
from fairwind.games.celestia.inference import Hunch
from fairwind.games.celestia.lesson import LESSON
from fairwind.games.celestia.messages import CelestiaViewData
from fairwind.games.celestia.moves import MOVE_COUNT
from fairwind.games.celestia.narration import TEMPO, narrate
from fairwind.games.celestia.normal import choose_normal
from fairwind.games.celestia.playout import foresee, shortlist
from fairwind.games.celestia.state import CelestiaState, set_up
from fairwind.games.celestia.view import CelestiaView

__all__ = ["CELESTIA", "CelestiaState", "CelestiaView", "CelestiaViewData"]

CELESTIA = Game(
    name="celestia",
    player_counts=range(2, 7),
    options=(
        Option("captain_spyglass", False),
        Option("beginner", False),
        Option("target", 50, least=10, most=150),
    ),
    published={"captain_spyglass": True},
    set_up=set_up,
    view_type=CelestiaViewData,
    tempo=TEMPO,
    narrate=narrate,
    easy=choose_easy,
    normal=choose_normal,
    foresight=Foresight(imagine=Hunch, shortlist=shortlist, foresee=foresee, effort=3000),
    lesson=LESSON,
    name_move=name_move,
    reason=reason,
    odds=odds_for,
    odds_type=CelestiaOdds,
    encoding=Encoding(actions=MOVE_COUNT, fields=fields, encode=encode),
    screen=lambda: import_module(f"{__name__}.terminal").SCREEN,
)
