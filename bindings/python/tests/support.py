"""What several test files use."""

import json
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

import gridrules
import numpy as np
import pytest

REPOSITORY = Path(__file__).parents[3]
COMMAND = Path(sysconfig.get_path("scripts"), "gridrules")

for_every_built_in = pytest.mark.parametrize("target", gridrules.built_ins())

# One seat, no chance. Two pushes to the right win.
CORRIDOR = "######\n#@$ .#\n######"


def command(*arguments: object, code: int = 0) -> subprocess.CompletedProcess[str]:
    """Runs the command that the package installs."""
    done = subprocess.run([COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == code, done.stderr
    return done


def assert_replays(play: gridrules.Play, scenario: str) -> None:
    """The command must take the scenario to the ending and the position that `play` has."""
    end = json.loads(command("run", scenario, "--format", "jsonl", "--states").stdout.splitlines()[-1])
    assert play.ending is not None
    assert {key: end[key] for key in play.ending} == play.ending
    assert end["state"] == play.position()


def any_legal(mask: Any, chance: np.random.Generator) -> int:
    return int(chance.choice(np.flatnonzero(mask)))


def play_out(env: gridrules.GymEnv, chance: np.random.Generator) -> list[tuple[Any, ...]]:
    """Plays at random from where the environment stands to the end, and gives what each step returned."""
    steps: list[tuple[Any, ...]] = []
    while not steps or not any(steps[-1][2:4]):
        steps.append(env.step(any_legal(env.action_masks(), chance)))
    return steps


def step_by_name(env: gridrules.GymEnv, name: str) -> tuple[Any, ...]:
    return env.step(env.action_names.index(name))
