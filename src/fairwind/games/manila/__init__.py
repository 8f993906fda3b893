"""Manila, by Franz-Benno Delonge: bet on which smuggled cargoes reach port."""

from fairwind.engine.game import Game
from fairwind.games.manila import easy, normal
from fairwind.games.manila.events import TEMPO
from fairwind.games.manila.lesson import LESSON
from fairwind.games.manila.messages import ManilaViewData
from fairwind.games.manila.narration import narrate
from fairwind.games.manila.state import ManilaState
from fairwind.games.manila.variant import OPTIONS, PUBLISHED
from fairwind.games.manila.view import ManilaView

__all__ = ["MANILA", "ManilaState", "ManilaView"]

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
    foresight=None,
    lesson=LESSON,
)
