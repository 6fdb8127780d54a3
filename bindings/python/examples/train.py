"""Trains an agent for `robots` with MaskablePPO, and sets it beside the built-in bots.

It needs `pip install sb3-contrib`. Run it as `python train.py [STEPS]`.
"""

import sys
import time
from typing import Any, SupportsIndex

import gridrules
import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

GAME = gridrules.Game("robots")
STEPS = 500_000
# The agent sees this many cells in each direction.
REACH = 4
# Training draws its seeds from 2 ** 53 after the first few, so these games are new to the agent.
TEST_SEEDS = range(1_000, 2_000)
MAX_TURNS = 200

View = NDArray[np.float32]


class AroundThePlayer(gymnasium.ObservationWrapper[View, SupportsIndex, Any]):
    """Centres the planes on the player, so that what is learnt on one cell holds on all the others."""

    def __init__(self, env: gridrules.GymEnv) -> None:
        super().__init__(env)
        self.player = env.plane_names.index("player")
        self.dangers = [env.plane_names.index(name) for name in ["robot", "wreck"]]
        self.jumps = env.variable_names.index("me.jumps")
        width, height = env.game.size
        # The last plane tells the board from the margin round it.
        self.padded = np.zeros((3, height + 2 * REACH, width + 2 * REACH), np.float32)
        self.board = self.padded[:, REACH:-REACH, REACH:-REACH]
        self.board[2] = 1
        self.observation_space = gymnasium.spaces.Box(0, np.inf, (3 * (2 * REACH + 1) ** 2 + 1,))

    def observation(self, observation: Any) -> View:
        planes = observation["observation"]
        self.board[:2] = planes[self.dangers]
        y, x = divmod(int(planes[self.player].argmax()), planes.shape[2])
        window = self.padded[:, y : y + 2 * REACH + 1, x : x + 2 * REACH + 1]
        return np.concatenate([window.ravel(), observation["variables"][[self.jumps]] / 3], dtype=np.float32)


def train(steps: int) -> Any:
    def make() -> AroundThePlayer:
        # Each robot that is wrecked is worth 1, and so is the win.
        return AroundThePlayer(gridrules.gym_env(GAME, max_turns=MAX_TURNS, reward="-count(robot)", loss_reward=-3))

    model = MaskablePPO(
        "MlpPolicy",
        DummyVecEnv([make] * 64),
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        learning_rate=lambda share_left: 2e-3 * share_left,
        gamma=0.97,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 64], "activation_fn": torch.nn.ReLU},
        seed=0,
        device="cpu",
    )
    return model.learn(steps)


def play(model: Any) -> tuple[int, float]:
    """The agent's wins and its mean score. Its best game is saved as a scenario."""
    env = gridrules.gym_env(GAME, max_turns=MAX_TURNS)
    centred, wins, games = AroundThePlayer(env), 0, []
    for seed in TEST_SEEDS:
        seen, info = centred.reset(seed=seed)
        while "outcome" not in info:
            action, _ = model.predict(seen, action_masks=env.action_masks(), deterministic=True)
            seen, _, _, _, info = centred.step(action)
        wins += info["won"]
        games.append(env.play())
    max(games, key=lambda game: game.scores).save("best-episode.yaml")
    return wins, float(np.mean([game.scores[0] for game in games]))


def main() -> None:
    torch.set_num_threads(1)
    began = time.process_time()
    model = train(int(sys.argv[1]) if len(sys.argv) > 1 else STEPS)
    print(f"trained for {time.process_time() - began:.0f} seconds of CPU")

    results = {"MaskablePPO": play(model)}
    for bot in ["random", "search"]:
        report = GAME.sim(len(TEST_SEEDS), bot, seed=TEST_SEEDS.start, max_turns=MAX_TURNS)
        results[bot] = report["outcomes"].get("win", 0), report["mean_scores"][0]
    for name, (wins, score) in results.items():
        print(f"{name:12}{wins:5} wins in {len(TEST_SEEDS)}, mean score {score:.1f}")


if __name__ == "__main__":
    main()
