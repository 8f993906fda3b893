"""Manila, by Franz-Benno Delonge: bet on which smuggled cargoes reach port."""

from importlib import import_module

from fairwind.engine.encoding import Encoding
from fairwind.engine.foresight import Foresight
from fairwind.engine.game import Game
from fairwind.games.manila import easy, normal
from fairwind.games.manila.advice import name_move, reason
from fairwind.games.manila.coach import ManilaOdds, odds_for
from fairwind.games.manila.encoding import ACTIONS, encode, fields
from fairwind.games.manila.events import TEMPO
from fairwind.games.manila.inference import Hunch
from fairwind.games.manila.lesson import LESSON
from fairwind.games.manila.messages import ManilaViewData
from fairwind.games.manila.narration import narrate
from fairwind.games.manila.playout import foresee
from fairwind.games.manila.shortlist import leaves_open, shortlist
from fairwind.games.manila.state import ManilaState
from fairwind.games.manila.variant import OPTIONS, PUBLISHED
from fairwind.games.manila.view import ManilaView

__all__ = ["MANILA", "ManilaState", "ManilaView", "ManilaViewData"]

MANILA = Game(
    name="manila",
    player_counts=range(3, 6),
    options=OPTIONS,
    published=PUBLISHED,
    set_up=ManilaState,
    view_type=ManilaViewData,
    tempo=TEMPO,
    narrate=narrate,
    easy=easy.choose,
    normal=normal.choose,
    foresight=Foresight(
        imagine=Hunch,
        shortlist=shortlist,
        foresee=foresee,
        effort=2000,
        indifference=0.002,
        leaves_open=leaves_open,
    ),
    lesson=LESSON,
    name_move=name_move,
    reason=reason,
    odds=odds_for,
    odds_type=ManilaOdds,
    encoding=Encoding(actions=ACTIONS, fields=fields, encode=encode),
    screen=lambda: import_module(f"{__name__}.terminal").SCREEN,
)
