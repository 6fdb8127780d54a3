"""What the engine reports."""

import json
from dataclasses import dataclass
from typing import Any, Self


class Record(dict[str, Any]):
    """An event, an ending or a report. It holds the command's JSON, and prints as the command's text."""

    text = ""

    @classmethod
    def of(cls, shown: tuple[str, str]) -> Self:
        text, data = shown
        record = cls(json.loads(data))
        record.text = text
        return record

    def __str__(self) -> str:
        return self.text.rstrip("\n")


@dataclass(frozen=True)
class Offer:
    """What one seat may choose in a round. The fields are named as in the bot protocol."""

    seat: int
    registers: int
    """How many actions its program must have."""
    legal: list[str]
    """What each of them may be."""
    deck: bool
    """Whether `legal` is a hand of cards, each to be played at most once."""
    numbers: list[int]
    """The numbers that it is dealt, to share among its actions as `ACTION@NUMBER`."""
    locked: list[str]
    """The cards that its last registers keep."""
    questions: dict[str, list[str]]
    """What it is asked, to answer as `NAME=ANSWER`. The first answer is that of a seat that gives none."""
