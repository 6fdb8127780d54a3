"""What the four kinds of environment share."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from gridrules import _bots, _native
from gridrules._bots import Bot
from gridrules._game import Game, Name, Params, Play

Observation: TypeAlias = dict[str, NDArray[Any]]
"""`observation` has the planes, by plane, row and column. Beside it are `variables` and `action_mask`."""
Info: TypeAlias = dict[str, Any]
Frame: TypeAlias = str | NDArray[np.uint8]

METADATA: dict[str, Any] = {"name": "gridrules_v0", "render_modes": ["ansi", "rgb_array"], "render_fps": 4}


class Options(TypedDict, total=False):
    """What every environment takes. The first four are those of `Game`."""

    rules: Name | Sequence[Name]
    board: Name | None
    grid: str | None
    params: Params | None
    max_turns: int | None
    """The game is truncated after so many turns: the scenario's limit, or else 10,000."""
    reward: str | None
    """An expression about the seat, whose change is rewarded in place of the score's."""
    win_reward: float
    loss_reward: float
    illegal_reward: float
    strict: bool
    """Whether an action that the mask forbids raises `Error`. If not, a legal one stands in."""
    render_mode: Literal["ansi", "rgb_array"] | None


_ENGINE_DEFAULTS: Options = {
    "max_turns": None,
    "reward": None,
    "win_reward": 1.0,
    "loss_reward": -1.0,
    "illegal_reward": 0.0,
    "strict": False,
}


class Base:
    """Holds the engine's games, and names the parts of observations and actions."""

    render_mode: str | None

    def _set_up(
        self,
        target: Name | Game,
        options: Options,
        *,
        count: int = 1,
        seat: int | None = None,
        opponents: Bot | Sequence[Bot] | None = None,
    ) -> None:
        for unknown in sorted(options.keys() - Options.__annotations__.keys()):
            raise TypeError(f"there is no option {unknown!r}; the options are {', '.join(Options.__annotations__)}")
        self.render_mode = options.get("render_mode")
        if self.render_mode not in [None, *METADATA["render_modes"]]:
            raise ValueError(f"render_mode is 'ansi', 'rgb_array' or None, not {self.render_mode!r}")

        self.game = _game(target, options)
        settings = {name: options.get(name, default) for name, default in _ENGINE_DEFAULTS.items()}
        settings |= {"count": count, "seat": seat, "opponents": _bots.listed(opponents)}
        self._games = _native.Environments(self.game._native, settings)
        self._is_seeded = False
        self.plane_names = [name for name, _, _ in self._games.planes()]
        self.variable_names = [name for name, _, _ in self._games.variables()]
        self.action_names = self.game._native.action_names()

    def _new_observation_space(self) -> spaces.Space[Any]:
        width, height = self.game.size
        return spaces.Dict(
            {
                "action_mask": spaces.Box(0, 1, (len(self.action_names),), np.int8),
                "observation": _box(self._games.planes(), (height, width)),
                "variables": _box(self._games.variables(), ()),
            }
        )

    def _reset(self, seeds: Sequence[int | None], chance: np.random.Generator | None = None) -> None:
        """Games that have never had a seed get one from `chance`, or else from the system."""
        if not self._is_seeded:
            chance = chance or np.random.default_rng()
            seeds = [int(chance.integers(2**53)) if seed is None else seed for seed in seeds]
        self._games.reset(seeds)
        self._is_seeded = True

    def _feedback(self, seat: int) -> tuple[float, bool, bool, Info]:
        reward, terminated, truncated, won, illegal = self._games.feedback(seat)
        info: Info = {"illegal": illegal}
        if terminated or truncated:
            info |= {"outcome": self._games.outcome(), "won": won}
        return reward, terminated, truncated, info

    def _frame(self, index: int, seat: int | None) -> Frame | None:
        if self.render_mode is None:
            return None
        play = Play(self._games.play(index))
        return play.text(seat) if self.render_mode == "ansi" else play.pixels(seat)

    def play(self, index: int = 0) -> Play:
        """A copy of the game as this round began, to look at or to go on with. `index` picks a vector's game."""
        return Play(self._games.play(index))

    def save(self, path: Name, index: int = 0) -> None:
        """Writes the episode so far as a scenario, which the command replays."""
        self.play(index).save(path)


def _game(target: Name | Game, options: Options) -> Game:
    loading: dict[str, Any] = {name: options.get(name) for name in ["rules", "board", "grid", "params"]}
    given = {name: value for name, value in loading.items() if value is not None}
    if not isinstance(target, Game):
        return Game(target, **given)
    if given:
        raise TypeError(f"a Game is loaded already, so it takes no {' or '.join(given)}")
    return target


def _box(features: list[tuple[str, int, int]], shape: tuple[int, ...]) -> spaces.Box:
    """One array of that shape for each feature."""
    low = np.array([np.full(shape, least) for _, least, _ in features], np.int32)
    high = np.array([np.full(shape, most) for _, _, most in features], np.int32)
    return spaces.Box(low, high, dtype=np.int32)
