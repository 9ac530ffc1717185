"""How a rule set marks a sentence as no part of the story."""


class Bookkeeping(str):
    """A sentence that the story leaves out, and that shows with the arithmetic."""

    __slots__ = ()
