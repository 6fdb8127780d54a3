"""An episode that Python saves replays to the same end in the command."""

import os
from pathlib import Path

import gridrules
import numpy as np
import pytest
from support import CORRIDOR, any_legal, assert_replays, command, for_every_built_in, play_out


def finished(env: gridrules.GymEnv) -> gridrules.Play:
    env.reset(seed=1)
    play_out(env, np.random.default_rng(0))
    return env.play()


@for_every_built_in
def test_episodes_of_every_kind_of_environment(target: str) -> None:
    game, chance = gridrules.Game(target), np.random.default_rng(0)
    # The limit falls in the middle of a round of five registers.
    single = gridrules.gym_env(game, seat=game.seats - 1, max_turns=203)
    finished(single).save("gym.yaml")
    assert_replays(single.play(), "gym.yaml")

    # With no mask, and with a seed that nobody gave.
    every_seat = gridrules.parallel_env(game, max_turns=203)
    every_seat.reset()
    while every_seat.agents:
        every_seat.step({agent: every_seat.action_space(agent).sample() for agent in every_seat.agents})
    every_seat.save("parallel.yaml")
    assert_replays(every_seat.play(), "parallel.yaml")

    vector = gridrules.vector_env(game, 2, max_turns=12)
    vector.reset(seed=0)
    while not vector.step([any_legal(mask, chance) for mask in vector.action_masks()])[4]["_won"][1]:
        pass
    vector.save("vector.yaml", 1)
    assert_replays(vector.play(1), "vector.yaml")


def test_an_episode_is_kept_as_a_test() -> None:
    finished(gridrules.gym_env("robots", params={"jumps": 1})).save("suite/agent.yaml")
    command("test", "suite", "--update")
    command("test", "suite")
    command("test", "suite", "--rules", "robots-torus", "--set", "jumps=0", code=1)


def test_an_unfinished_episode_keeps_its_whole_rounds() -> None:
    env = gridrules.gym_env("cogo-rally")
    env.reset(seed=0)
    for _ in range(7):
        env.step(0)
    env.save("half.yaml")
    run = gridrules.Game("half.yaml").run()
    assert (run["outcome"], run["turns"]) == ("unfinished", 5)


def test_a_scenario_names_the_files_of_its_game_from_wherever_it_is_saved() -> None:
    Path("own.yaml").write_text("extends: robots\nparams: { jumps: 0 }\n")
    Path("yard.board").write_text("rules: own.yaml\n@ . . . X\n")
    play = finished(gridrules.gym_env("yard.board"))
    os.mkdir("runs")
    os.chdir("runs")
    play.save("one.yaml")
    assert 'rules: "../own.yaml"\nboard: "../yard.board"' in Path("one.yaml").read_text()
    assert_replays(play, "one.yaml")


def test_rules_that_are_in_no_file_are_saved_beside_the_scenario() -> None:
    text = "extends: robots\ngrid: { edge: wrap }\n"
    Path("own.yaml").write_text(text)
    plays = [finished(gridrules.gym_env(game)) for game in [gridrules.Game(text=text), gridrules.Game("own.yaml")]]
    Path("own.yaml").write_text("extends: sokoban\n")
    for number, play in enumerate(plays * 2):
        play.save(f"game-{number % 2}.yaml")
        assert_replays(play, f"game-{number % 2}.yaml")
    assert "edge: wrap" in Path("game-1.rules.yaml").read_text()


def test_saving_replaces_nothing_but_a_scenario() -> None:
    play = finished(gridrules.gym_env(gridrules.Game(text="extends: sokoban", grid=CORRIDOR), max_turns=5))
    for name, target in [("mine.yaml", "mine.yaml"), ("game.rules.yaml", "game.yaml")]:
        Path(name).write_text("extends: robots\n")
        with pytest.raises(gridrules.Error, match=name):
            play.save(target)
        assert Path(name).read_text() == "extends: robots\n"
    assert sorted(os.listdir()) == ["game.rules.yaml", "mine.yaml"]
