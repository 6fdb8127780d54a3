"""Bots, as the engine takes them."""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

Bot: TypeAlias = str | Callable[[dict[str, Any]], str | Sequence[str]]
"""A name as `--bot` takes it, or a function from the bot protocol's request to a program."""


def listed(bots: Bot | Sequence[Bot] | None) -> list[Bot]:
    if bots is None:
        return []
    return list(bots) if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]


def program_text(program: object) -> str:
    """A program is text in the notation of moves, or a list of its words."""
    if isinstance(program, str):
        return program
    if isinstance(program, Sequence) and all(isinstance(word, str) for word in program):
        return " ".join(program)
    raise TypeError(f"a program is text or a list of words, not {program!r}")


def ask(function: Callable[[dict[str, Any]], object], request: str) -> str:
    """The engine calls this for each of a function's decisions."""
    return program_text(function(json.loads(request)))
