"""What `explain` makes of an event in a trial."""

import certamen
from certamen.core.events import kind_of


def because(fight, kind, **fields):
    """The kinds of event, and purposes of roll, that `explain` gives as the direct causes."""
    event = fight.happened(kind, **fields)
    number = next(n for n, other in enumerate(fight.events, 1) if other is event)
    causes = certamen.explain(fight.run().save("fight.jsonl"), number).causes
    return [getattr(cause.event, "purpose", kind_of(cause.event)) for cause in causes]
