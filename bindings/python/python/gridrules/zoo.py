"""PettingZoo environments: the caller plays every seat."""

from collections.abc import Mapping
from typing import Any, SupportsIndex, Unpack

import pettingzoo
from gymnasium import spaces

from gridrules._base import METADATA, Base, Info, Observation, Options
from gridrules._game import Game, Name
from gridrules._native import Error


class _EverySeat(Base):
    """Seat N is the agent `seat_N`. All the agents end together, when the game does."""

    def __init__(self, target: Name | Game, **options: Unpack[Options]) -> None:
        self._set_up(target, options)
        self._seats = {f"seat_{seat}": seat for seat in range(self.game.seats)}
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: self._new_observation_space() for agent in self._seats
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        return self._games.observe(self._seats[agent])

    def render(self) -> Any:
        """The whole board, as a spectator sees it: text, or an array of pixels."""
        return self._frame(0, None)

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _begin(self, seed: int | None) -> None:
        self._reset([seed])
        self.agents = list(self.possible_agents)

    def _feedback_by_agent(self) -> tuple[dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]:
        rewards, terminations, truncations, infos = {}, {}, {}, {}
        for agent in self.agents:
            rewards[agent], terminations[agent], truncations[agent], infos[agent] = self._feedback(self._seats[agent])
        return rewards, terminations, truncations, infos


class ParallelEnv(_EverySeat, pettingzoo.ParallelEnv[str, Observation, SupportsIndex]):
    """All the seats choose at once. See `parallel_env`."""

    metadata = METADATA

    def reset(
        self, seed: int | None = None, options: Info | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        self._begin(seed)
        return {agent: self.observe(agent) for agent in self.agents}, {agent: {} for agent in self.agents}

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]:
        """An agent that has nothing to choose may be left out."""
        for unknown in actions.keys() - self._seats.keys():
            raise Error(f"error: there is no agent {unknown!r}")
        for seat in self._games.seats_to_act():
            if self.possible_agents[seat] not in actions:
                raise Error(f"error: {self.possible_agents[seat]} has to choose, and is given no action")
        self._games.act([(self._seats[agent], action) for agent, action in actions.items()])
        seen = {agent: self.observe(agent) for agent in self.agents}
        rewards, terminations, truncations, infos = self._feedback_by_agent()
        self.agents = [agent for agent in self.agents if not terminations[agent] and not truncations[agent]]
        return seen, rewards, terminations, truncations, infos


class AECEnv(_EverySeat, pettingzoo.AECEnv[str, Observation, SupportsIndex | None]):
    """One seat chooses at a time. See `aec_env`."""

    metadata = METADATA | {"is_parallelizable": False}

    def reset(self, seed: int | None = None, options: Info | None = None) -> None:
        self._begin(seed)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select()

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise Error("error: the environment has no game: reset it first")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise Error(f"error: {agent} has to choose, and is given no action")
        self._games.act([(self._seats[agent], action)])
        self._cumulative_rewards[agent] = 0.0
        self.rewards, self.terminations, self.truncations, self.infos = self._feedback_by_agent()
        self._accumulate_rewards()
        self._select()

    def _select(self) -> None:
        """The lowest seat that has to choose. After the end, the agents leave in order."""
        self.agent_selection = self.possible_agents[min(self._games.seats_to_act(), default=0)]


def parallel_env(target: Name | Game, **options: Unpack[Options]) -> ParallelEnv:
    """A game as a PettingZoo parallel environment. A seat that has to wait can only pass."""
    return ParallelEnv(target, **options)


def aec_env(target: Name | Game, **options: Unpack[Options]) -> AECEnv:
    """A game as a PettingZoo AEC environment. A seat makes its whole program before the next one begins."""
    return AECEnv(target, **options)
