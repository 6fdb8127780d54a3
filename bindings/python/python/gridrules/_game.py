"""The engine: a game, one play of it, and the tools that play many."""

import json
import os
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from gridrules import _bots, _native
from gridrules._bots import Bot
from gridrules._records import Offer, Record

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Name: TypeAlias = str | os.PathLike[str]
"""A built-in's name, or a path."""
Params: TypeAlias = Mapping[str, int | bool | str | tuple[int, int] | list[int] | None]

# What errors call a file that was given as text.
_TEXT, _GRID = "<text>", "<grid>"


class RulesWarning(UserWarning):
    """Something in a rule set is probably not as its author meant it."""


class Game:
    """A rule set, a board and parameters, compiled together. It never changes, so threads can share it."""

    def __init__(
        self,
        target: Name | None = None,
        *,
        text: str | None = None,
        rules: Name | Sequence[Name] = (),
        board: Name | None = None,
        grid: str | None = None,
        params: Params | None = None,
    ) -> None:
        """Loads a built-in, a rule file, a board file or a scenario; or, from `text`, what such a file would hold.

        `rules`, `board` and `params` are as the command's `--rules`, `--board` and `--set`. `grid` is a board's text.
        """
        if (target is None) == (text is None):
            raise TypeError("give either a target or its text")
        if board is not None and grid is not None:
            raise TypeError("give a board or a grid, not both")
        variants = [rules] if isinstance(rules, str | os.PathLike) else rules
        self._native = _native.Game.load(
            _TEXT if target is None else os.fspath(target),
            [os.fspath(name) for name in variants],
            _name(board) if grid is None else _GRID,
            _settings(params),
            [(name, content) for name, content in [(_TEXT, text), (_GRID, grid)] if content is not None],
        )
        for warning in self._native.warnings():
            warnings.warn(warning, RulesWarning, stacklevel=2)

    @property
    def name(self) -> str:
        """The rule set's name."""
        return self._native.name()

    @property
    def seats(self) -> int:
        return self._native.seats()

    @property
    def size(self) -> tuple[int, int]:
        """The board's width and height."""
        return self._native.size()

    @property
    def params(self) -> dict[str, Any]:
        return dict(json.loads(self._native.params()))

    def start(self, seed: int | None = None, *, max_turns: int | None = None) -> "Play":
        """Sets a game up, with the scenario's seed or 0 unless one is given. A scenario's moves are left aside."""
        return Play(_native.Play.start(self._native, seed, max_turns))

    def run(
        self,
        bots: Bot | Sequence[Bot] | None = None,
        *,
        seed: int | None = None,
        max_turns: int | None = None,
        save: Name | None = None,
    ) -> Record:
        """Plays one game, as `gridrules run`. Gives its ending with its `moves` and `events`; it prints as the trace."""
        return Record.of(self._native.run(_study(seed, bots, max_turns, save)))

    def solve(
        self,
        *,
        seat: int = 0,
        seed: int | None = None,
        steps: int | None = None,
        memory: int | None = None,
        save: Name | None = None,
    ) -> Record:
        """Finds a seat's best play, as `gridrules solve`. `memory` is in megabytes."""
        return Record.of(self._native.solve(_study(seed, save=save), seat, (steps, memory)))

    def sim(
        self,
        games: int = 100,
        bots: Bot | Sequence[Bot] | None = None,
        *,
        seed: int | None = None,
        max_turns: int | None = None,
        threads: int | None = None,
    ) -> Record:
        """Plays many games, as `gridrules sim`. With a function among the bots, it uses only the caller's thread."""
        return Record.of(self._native.sim(_study(seed, bots, max_turns, threads=threads), games))

    def __repr__(self) -> str:
        width, height = self.size
        return f"<Game {self.name}, {width} by {height}>"

    def _repr_svg_(self) -> str:
        return self.start().svg()


class Play:
    """One game, waiting for a decision or over. `Game.start` makes one.

    Given a `seat`, `position`, `text`, `svg` and `pixels` show only what that seat may see. Offers, events, scores
    and errors can tell of hidden things, and use a trace's ids.
    """

    def __init__(self, native: _native.Play) -> None:
        self._native = native

    @property
    def seed(self) -> int:
        return self._native.seed()

    @property
    def turns(self) -> int:
        """The number of turns played."""
        return self._native.turns()

    @property
    def scores(self) -> list[int]:
        return self._native.scores()

    @property
    def moves(self) -> list[list[str]]:
        """For each round so far, each seat's program, or where seats take turns only the mover's."""
        return self._native.moves()

    @property
    def ending(self) -> Record | None:
        """The `outcome`, `winner`, `turns` and `scores`, once the game is over."""
        shown = self._native.ending()
        return None if shown is None else Record.of(shown)

    @property
    def deciding(self) -> list[int]:
        """The seats that have something to choose in this round."""
        return self._native.deciding_seats()

    def offer(self, seat: int | None = None) -> Offer | None:
        """What a seat may choose, if anything. The default is the first seat that decides."""
        if seat is None:
            seat = next(iter(self.deciding), None)
        if seat is None or (offer := self._native.offer(seat)) is None:
            return None
        registers, legal, deck, numbers, locked, questions = offer
        return Offer(seat, registers, legal, deck, numbers, locked, dict(questions))

    def legal_moves(self, seat: int | None = None) -> list[str]:
        """What a register of the seat's may hold."""
        offer = self.offer(seat)
        return [] if offer is None else offer.legal

    def step(self, *programs: str | Sequence[str]) -> list[Record]:
        """Plays a round, given a program for each seat that decides or for every seat, and gives its events.

        A program that is refused raises `Error`, and changes nothing.
        """
        events = self._native.step([_bots.program_text(program) for program in programs])
        return [Record.of(event) for event in events]

    def undo(self) -> bool:
        """Takes back the last step. False if there was none."""
        return self._native.undo()

    def copy(self) -> Self:
        """A play that goes its own way, with the same random numbers to come."""
        return type(self)(self._native.copy())

    def position(self, seat: int | None = None) -> dict[str, Any]:
        """The `board`, `pieces` and variables, as a trace's `state`."""
        return dict(json.loads(self._native.position(seat)))

    def text(self, seat: int | None = None) -> str:
        return self._native.text(seat)

    def svg(self, seat: int | None = None) -> str:
        return self._native.svg(seat)

    def pixels(self, seat: int | None = None) -> "NDArray[np.uint8]":
        """The board as red, green and blue, by row and column. Its size is the same throughout a game."""
        # Without NumPy this raises ImportError, where the extension could only panic.
        import numpy  # noqa: F401

        return self._native.pixels(seat)

    def save(self, path: Name) -> None:
        """Writes the game so far as a scenario, which the command replays."""
        self._native.save(Path(path).absolute())

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __str__(self) -> str:
        return self.text().rstrip("\n")

    def __repr__(self) -> str:
        return f"<Play with seed {self.seed}: {self.ending or f'before turn {self.turns + 1}'}>"

    def _repr_svg_(self) -> str:
        return self.svg()


def built_ins() -> list[str]:
    """The names of the built-in rule sets and their variants."""
    return _native.built_ins()


def compare(
    a: Name,
    b: Name,
    *,
    board: Name | None = None,
    params: Params | None = None,
    seed: int = 0,
    games: int | None = None,
    save: Name | None = None,
) -> Record:
    """Looks for a game that two rule sets play differently, as `gridrules compare`, and tells whether one `differs`.

    It saves that game as `save`, or else as `A-vs-B.yaml`.
    """
    rules = (os.fspath(a), os.fspath(b))
    return Record.of(_native.compare(rules, _name(board), _settings(params), seed, games, _name(save)))


def _name(name: Name | None) -> str | None:
    return None if name is None else os.fspath(name)


def _settings(params: Params | None) -> list[str]:
    """As `--set` takes them, which ignores case and writes a cell in square brackets."""
    values = {name: list(value) if isinstance(value, tuple) else value for name, value in (params or {}).items()}
    return [f"{name}={value}" for name, value in values.items()]


def _study(
    seed: int | None,
    bots: Bot | Sequence[Bot] | None = None,
    max_turns: int | None = None,
    save: Name | None = None,
    threads: int | None = None,
) -> dict[str, object]:
    path = None if save is None else Path(save).absolute()
    return {"seed": seed, "bots": _bots.listed(bots), "max_turns": max_turns, "save": path, "threads": threads}
