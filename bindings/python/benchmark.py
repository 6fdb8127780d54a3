"""Steps a second beside MiniGrid, on one core, and memory over ten million steps. For Linux.

It needs a release build of the package, and `pip install minigrid`.
"""

import os
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import gridrules
import gymnasium
import numpy as np

GAMES = ["robots", "sokoban"]
BASELINE = "MiniGrid-Empty-8x8-v0"
BATCH = 256
ROUNDS = 7
SECONDS_A_ROUND = 0.5

Steps = Iterator[int]
"""Plays for ever, with observations, and now and then tells how many more steps it has made."""


def single(make: Callable[[], gymnasium.Env[Any, Any]]) -> Steps:
    env = make()
    env.reset(seed=0)
    env.action_space.seed(0)
    actions = cycle([int(env.action_space.sample()) for _ in range(10_007)])
    while True:
        for action in islice(actions, 100):
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        yield 100


def vector(game: str) -> Steps:
    env = gridrules.vector_env(game, BATCH)
    env.reset(seed=0)
    env.action_space.seed(0)
    resets = 0
    for actions in cycle([env.action_space.sample() for _ in range(1_009)]):
        _, _, terminated, truncated, _ = env.step(actions)
        # A game that had ended was only reset, which costs time and is no step.
        yield BATCH - resets
        resets = int(np.count_nonzero(terminated | truncated))


def rate(steps: Steps) -> float:
    made, began = 0, time.process_time()
    while (seconds := time.process_time() - began) < SECONDS_A_ROUND:
        made += next(steps)
    return made / seconds


def megabytes_after(steps: Steps, count: int) -> float:
    while count > 0:
        count -= next(steps)
    resident_pages = int(Path("/proc/self/statm").read_text().split()[1])
    return resident_pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def main() -> None:
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    ours = {f"gym_env {game}": single(partial(gridrules.gym_env, game)) for game in GAMES}
    ours |= {f"vector_env {game}": vector(game) for game in GAMES}
    runs = {BASELINE: single(lambda: gymnasium.make(f"minigrid:{BASELINE}").unwrapped)} | ours
    for steps in runs.values():
        next(steps)

    rounds = [{name: rate(steps) for name, steps in runs.items()} for _ in range(ROUNDS)]
    medians = {name: statistics.median(rates[name] for rates in rounds) for name in runs}
    for name, median in medians.items():
        print(f"{name:24}{median:12,.0f} steps a second{median / medians[BASELINE]:8.1f} times")
    for name, steps in ours.items():
        early, late = megabytes_after(steps, 1_000_000), megabytes_after(steps, 10_000_000)
        print(f"{name:24}{early:8.1f} MB, and {late:.1f} MB ten million steps later")


if __name__ == "__main__":
    main()
