"""Fields whose value is one of a game's own terms."""

from collections.abc import Collection, Mapping

from pydantic import AfterValidator

from certamen.core.names import pick, slug


def one_of(
    kind: str, terms: Collection[str], spellings: Mapping[str, str] | None = None
) -> AfterValidator:
    """Reads a word as one of `terms`, or as one of their other `spellings`."""

    def known(word: str) -> str:
        return pick(kind, (spellings or {}).get(slug(word), word), terms)

    return AfterValidator(known)
