"""Gymnasium environments: the caller plays one seat, and bots play the others."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, SupportsIndex, Unpack

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from gridrules._base import METADATA, Base, Frame, Info, Observation, Options
from gridrules._bots import Bot
from gridrules._game import Game, Name

ID = "gridrules/Game-v0"


class GymEnv(Base, gymnasium.Env[Observation, SupportsIndex]):
    """One game at a time. See `gym_env`."""

    metadata = METADATA

    def __init__(
        self,
        target: Name | Game,
        *,
        seat: int = 0,
        opponents: Bot | Sequence[Bot] = "random",
        **options: Unpack[Options],
    ) -> None:
        self._set_up(target, options, seat=seat, opponents=opponents)
        self.seat = seat
        self.observation_space = self._new_observation_space()
        self.action_space = spaces.Discrete(len(self.action_names))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Sets up the game that `--seed` would. Later games follow from the last seed given."""
        super().reset(seed=seed)
        self._reset([seed], self.np_random)
        seen = self._games.observe(self.seat)
        return seen, {"action_mask": seen["action_mask"].copy()}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        self._games.act([(self.seat, action)])
        reward, terminated, truncated, info = self._feedback(self.seat)
        seen = self._games.observe(self.seat)
        info["action_mask"] = seen["action_mask"].copy()
        return seen, reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as sb3-contrib asks."""
        return self._games.masks(self.seat)

    def render(self) -> Any:
        """What the seat sees: text, or an array of pixels."""
        return self._frame(0, self.seat)


class VectorEnv(Base, gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games, stepped in one call. See `vector_env`."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        target: Name | Game,
        num_envs: int = 1,
        *,
        seat: int = 0,
        opponents: Bot | Sequence[Bot] = "random",
        **options: Unpack[Options],
    ) -> None:
        self._set_up(target, options, count=num_envs, seat=seat, opponents=opponents)
        self.seat = seat
        self.num_envs = num_envs
        self.single_observation_space = self._new_observation_space()
        self.single_action_space = spaces.Discrete(len(self.action_names))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Game number i gets `seed` + i, or its own from a list."""
        if options and "reset_mask" in options:
            raise ValueError("games cannot be reset one by one: each is reset at the step after its end")
        if seed is None:
            seed = [None] * self.num_envs
        elif isinstance(seed, int):
            super().reset(seed=seed)
            seed = range(seed, seed + self.num_envs)
        self._reset(seed, self.np_random)
        seen = self._games.observe_all(self.seat)
        return seen, self._for_every_game({"action_mask": seen["action_mask"].copy()})

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        indexes = np.asarray(actions).astype(np.int64, casting="same_kind", copy=False)
        if indexes.ndim != 1:
            raise ValueError(f"the actions must have the shape ({self.num_envs},), not {indexes.shape}")
        seen, (rewards, terminated, truncated, won, illegal) = self._games.step_all(self.seat, indexes)
        info = self._for_every_game({"action_mask": seen["action_mask"].copy(), "illegal": illegal})
        return seen, rewards, terminated, truncated, info | {"won": won, "_won": terminated | truncated}

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, by game."""
        return self._games.masks(self.seat).reshape(self.num_envs, -1)

    def render(self) -> tuple[Any, ...] | None:
        """What the seat sees in each game."""
        frames: list[Frame | None] = [self._frame(index, self.seat) for index in range(self.num_envs)]
        return None if self.render_mode is None else tuple(frames)

    def _for_every_game(self, info: Info) -> Info:
        """Gymnasium pairs each key with one that tells which games have it."""
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}


def gym_env(
    target: Name | Game, *, seat: int = 0, opponents: Bot | Sequence[Bot] = "random", **options: Unpack[Options]
) -> GymEnv:
    """A game as a Gymnasium environment, for one seat. `opponents` are one bot for all the others, or one for each."""
    env = GymEnv(target, seat=seat, opponents=opponents, **options)
    env.spec = replace(gymnasium.spec(ID), kwargs={"target": target, "seat": seat, "opponents": opponents, **options})
    return env


def vector_env(
    target: Name | Game,
    num_envs: int = 1,
    *,
    seat: int = 0,
    opponents: Bot | Sequence[Bot] = "random",
    **options: Unpack[Options],
) -> VectorEnv:
    """As `gym_env`, for many games that the engine steps in one call. Each is reset at the step after its end."""
    return VectorEnv(target, num_envs, seat=seat, opponents=opponents, **options)


gymnasium.register(ID, entry_point="gridrules.envs:GymEnv", vector_entry_point="gridrules.envs:VectorEnv")
