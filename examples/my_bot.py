import random


class MyBot:
    """Imagines the secrets, tries each move, and makes the one that scores best at once."""

    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, view):
        return max(view.legal_moves(), key=lambda move: self.score_after(view, move))

    def score_after(self, view, move):
        state = view.sample(self.rng)
        state.apply(move)
        return state.scores()[view.seat] + self.rng.random()
