"""The ways in which a move can be refused."""


class IllegalMove(ValueError):
    """The move cannot be made now. The message says why."""


class UnreadableMove(IllegalMove):
    """The text or number is not a move of this game at all."""
