"""Ars Magica's eight Characteristics, as people write them."""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field

from certamen.core.forms import Form, Score


class Characteristics(Form):
    spellings: ClassVar[Mapping[str, str]] = {
        "intelligence": "int",
        "cunning": "int",
        "cun": "int",
        "perception": "per",
        "strength": "str",
        "stamina": "sta",
        "presence": "pre",
        "communication": "com",
        "comm": "com",
        "dexterity": "dex",
        "quickness": "qik",
        "qui": "qik",
    }

    intelligence: Score = Field(default=0, alias="int", description="Or a beast's Cunning.")
    perception: Score = Field(default=0, alias="per")
    strength: Score = Field(default=0, alias="str")
    stamina: Score = Field(default=0, alias="sta")
    presence: Score = Field(default=0, alias="pre")
    communication: Score = Field(default=0, alias="com")
    dexterity: Score = Field(default=0, alias="dex")
    quickness: Score = Field(default=0, alias="qik")
