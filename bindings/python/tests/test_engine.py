"""`Game` and `Play`, held to what the command says."""

import copy
import json
import pickle
import shutil
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import gridrules
import numpy as np
import pytest
from gridrules import Game
from support import CORRIDOR, assert_replays, command, for_every_built_in, play_out


def first_legal(request: dict[str, Any]) -> list[str]:
    legal: list[str] = request["legal"]
    return legal[: request["registers"]] if request["deck"] else legal[:1] * request["registers"]


def test_the_built_ins_are_those_that_the_command_lists() -> None:
    listing = command("list").stdout.split("Boards")[0]
    assert gridrules.built_ins() == sorted(line.split()[0] for line in listing.splitlines() if line.startswith("  "))


def test_a_game_loads_from_a_name_a_path_or_text() -> None:
    text = "extends: robots\nparams: { jumps: 7 }\n"
    Path("more.yaml").write_text(text)
    games = [Game("robots", params={"jumps": 7}), Game(Path("more.yaml")), Game(text=text)]
    assert [game.params["jumps"] for game in games] == [7, 7, 7]
    assert Game(text="rules: robots\n@ . . X").size == (4, 1)
    assert Game("robots", grid="@ . . X", rules="robots-torus").name == "robots-torus"
    assert Game("robots", board="robots-example").start().position() == Game("robots-example").start().position()


def test_parameters_take_python_values() -> None:
    text = "extends: robots\nparams: { flag: false, spot: 'cell(0, 0)', way: north }\n"
    with pytest.warns(gridrules.RulesWarning, match="<text>:2"):
        game = Game(text=text, params={"flag": True, "spot": (2, 1), "way": None})
    assert [game.params[name] for name in ["flag", "spot", "way"]] == [True, [2, 1], None]


def test_an_error_has_the_message_of_the_command() -> None:
    Path("slip.yaml").write_text("extends: robots\ngrid: { edge: warp }\n")
    for target in ["slip.yaml", "robot", "missing/game.yaml", "."]:
        with pytest.raises(gridrules.Error) as raised:
            Game(target)
        assert str(raised.value) == command("run", target, code=2).stderr.rstrip()
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_a_play_steps_refuses_and_undoes() -> None:
    play = Game("sokoban", grid=CORRIDOR).start()
    assert (play.deciding, play.legal_moves(), play.undo()) == ([0], ["R"], False)
    with pytest.raises(gridrules.Error, match="forbid `L`"):
        play.step("L")
    with pytest.raises(gridrules.Error, match="not 2 programs for 1 seat"):
        play.step("R", "R")
    events = play.step("R")
    assert str(events[-1]) == "act: box#1 is pushed east [2,1] -> [3,1]"
    assert (events[-1]["event"], events[-1]["to"]) == ("move", [3, 1])

    halfway = copy.copy(play)
    play.step("R")
    assert play.ending is not None and (play.ending["outcome"], play.ending["turns"]) == ("win", 2)
    assert (play.deciding, play.offer(), play.legal_moves(), play.moves) == ([], None, [], [["R"], ["R"]])
    with pytest.raises(gridrules.Error, match="the game is over"):
        play.step("L")
    assert halfway.ending is None and play.undo()
    assert play.position() == halfway.position()


def test_a_turn_limit_and_a_dead_end_finish_a_play() -> None:
    limited = Game("cogo-rally", params={"robots": 1}).start(max_turns=3)
    limited.step("L L L L L")
    stuck = Game("sokoban", grid="#####\n#@#$.\n#####").start()
    for play, outcome, turns in [(limited, "turn limit", 3), (stuck, "no legal move", 0)]:
        assert play.ending is not None and (play.ending["outcome"], play.turns) == (outcome, turns)
        play.save("end.yaml")
        assert_replays(play, "end.yaml")


def test_a_game_with_no_seats_steps_with_no_programs() -> None:
    text = "tiles: [floor: {symbol: .}]\nvars: {n: 0}\nturn: [tick]\nphases: {tick: {set: {n: n + 1}}}"
    game = Game(text=text, grid=". .")
    play = game.start(max_turns=5)
    play.step()
    play.step()
    assert pickle.loads(pickle.dumps(play)).position()["vars"] == {"n": 2}
    play.save("two.yaml")
    assert Game("two.yaml").run()["turns"] == 2
    with pytest.raises(gridrules.Error, match="no players at all"):
        gridrules.aec_env(game)


@for_every_built_in
def test_steps_give_the_events_and_the_end_of_a_run(target: str) -> None:
    game = Game(target)
    run = game.run("random", seed=5, max_turns=40)
    assert f"{run}\n" == command("run", target, "--bot", "random", "--seed", 5, "--max-turns", 40).stdout
    play = game.start(5, max_turns=40)
    events = [event for programs in run.pop("moves") for event in play.step(*programs)]
    assert events == run.pop("events")
    assert play.ending == run


@for_every_built_in
def test_a_pickled_play_goes_on_and_back_alike(target: str) -> None:
    env = gridrules.gym_env(target, max_turns=40)
    env.reset(seed=3)
    play_out(env, np.random.default_rng(0))
    play = env.play()
    restored = pickle.loads(pickle.dumps(play))
    assert (restored.ending, restored.position()) == (play.ending, play.position())
    last = play.moves[-1]
    assert play.undo() and restored.undo()
    assert restored.offer() == play.offer()
    assert restored.step(*last) == play.step(*last)


def test_a_pickle_holds_the_files_of_its_game() -> None:
    Path("game").mkdir()
    Path("game/base.yaml").write_text("extends: robots\nparams: { jumps: 1 }\n")
    Path("game/top.yaml").write_text("extends: base.yaml\n")
    Path("game/yard.board").write_text("rules: top.yaml\n@ . . X\n")
    stored = pickle.dumps(Game("game/yard.board"))
    shutil.rmtree("game")
    game = pickle.loads(stored)
    assert (game.size, game.params["jumps"], game.sim(3, "random")["games"]) == ((4, 1), 1, 3)


def test_solve_and_sim_answer_as_the_command_does() -> None:
    game = Game("robots", params={"robots": 2})
    options = ["robots", "--set", "robots=2", "--seed", 4]
    answers = [
        (game.solve(seed=4, steps=5000), ["solve", *options, "--steps", 5000]),
        (game.sim(50, "random", seed=4), ["sim", *options, "--games", 50, "--bot", "random"]),
    ]
    for answer, arguments in answers:
        assert answer == json.loads(command(*arguments, "--format", "json").stdout)
        assert f"{answer}\n" == command(*arguments).stdout


def test_run_and_solve_save_their_games() -> None:
    game = Game("sokoban", grid=CORRIDOR)
    game.solve(save="best.yaml")
    assert Game("best.yaml").run()["moves"] == [["R"], ["R"]]
    run = Game("robots").run("random", seed=9, save="random.yaml")
    assert command("run", "random.yaml").stdout == f"{run}\n"


def test_compare_saves_a_game_that_differs() -> None:
    Path("same.yaml").write_text("extends: robots\n")
    assert gridrules.compare("robots", "same.yaml", games=20) == {"differs": False}
    found = gridrules.compare("robots", "robots-torus", save="found.yaml")
    assert found["differs"] and "differently" in str(found)
    assert Game("found.yaml").run()["events"] != Game("found.yaml", rules="robots-torus").run()["events"]


@for_every_built_in
def test_a_function_plays_as_a_bot(target: str) -> None:
    seats = set()

    def bot(request: dict[str, Any]) -> list[str]:
        seats.add(request["seat"])
        return first_legal(request)

    game = Game(target)
    run = game.run(bot, max_turns=10)
    assert seats == set(range(game.seats))
    assert game.sim(1, [bot] * game.seats, max_turns=10)["turns"] == run["turns"]


def test_a_lua_file_plays_as_a_bot() -> None:
    Path("still.lua").write_text("function decision() return 'S' end")
    assert Game("robots").run("still.lua")["moves"] == Game("robots").run(lambda _: "S")["moves"]


def test_what_a_bot_does_wrong_reaches_the_caller() -> None:
    def broken(request: dict[str, Any]) -> str:
        raise ZeroDivisionError

    game = Game("robots")
    with pytest.raises(ZeroDivisionError):
        game.sim(10, broken)
    with pytest.raises(gridrules.Error, match="deciding for seat 0, before turn 1"):
        game.run(lambda _: "sideways")
    with pytest.raises(TypeError, match="not None"):
        game.run(lambda _: None)  # type: ignore[arg-type]
    with pytest.raises(TypeError, match="a name or a function"):
        game.run(3)  # type: ignore[arg-type]
    with pytest.raises(gridrules.Error, match="did you mean `random`"):
        game.run("randm")


def test_a_notebook_gets_the_picture_that_the_command_draws() -> None:
    command("show", "robots", "-o", "board.svg")
    game = Game("robots")
    assert game._repr_svg_() == game.start()._repr_svg_() == Path("board.svg").read_text(encoding="utf-8")
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
    assert f"{game.start()}\n" == command("show", "robots").stdout
