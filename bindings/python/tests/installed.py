"""Tries a fresh installation: plays a game in Python, and has the command replay it."""

import subprocess
import tempfile
from pathlib import Path

import gridrules

env = gridrules.gym_env("robots", render_mode="rgb_array")
seen, info = env.reset(seed=7)
while "outcome" not in info:
    seen, _, _, _, info = env.step(env.action_space.sample(seen["action_mask"]))
assert env.render().ndim == 3
assert gridrules.aec_env("cogo-rally").possible_agents

with tempfile.TemporaryDirectory() as folder:
    scenario = Path(folder, "episode.yaml")
    env.save(scenario)
    trace = subprocess.run(["gridrules", "run", scenario], capture_output=True, encoding="utf-8", check=True).stdout
assert trace.rstrip().endswith(str(env.play().ending)), trace
print(f"{gridrules.__file__}: {env.play().ending}")
