"""What the environments show, allow and reward."""

import copy
import pickle
from typing import Any

import gridrules
import gymnasium
import numpy as np
import pytest
from gridrules import Game, gym_env
from gymnasium.utils.env_checker import data_equivalence
from support import CORRIDOR, REPOSITORY, any_legal, for_every_built_in, play_out, step_by_name


def plane(env: Any, seen: Any, name: str) -> Any:
    return seen["observation"][env.plane_names.index(name)].tolist()


def variables(env: Any, seen: Any) -> dict[str, int]:
    return dict(zip(env.variable_names, seen["variables"].tolist(), strict=True))


def legal(env: Any, seen: Any) -> list[str]:
    return [env.action_names[index] for index in np.flatnonzero(seen["action_mask"])]


def test_an_observation_has_named_planes_and_variables() -> None:
    env = gym_env("robots", grid="@ . #\n. . X")
    seen, _ = env.reset(seed=0)
    assert env.plane_names == ["floor", "wreck", "player", "robot"]
    top_rows, bottom_rows = seen["observation"].transpose(1, 0, 2).tolist()
    assert top_rows == [[1, 1, 0], [0, 0, 1], [1, 0, 0], [0, 0, 0]]
    assert bottom_rows == [[1, 1, 1], [0, 0, 0], [0, 0, 0], [0, 0, 1]]
    assert variables(env, seen) == {"seat": 0, "me in game": 1, "me.jumps": 3, "me.score": 0}


def test_seats_are_counted_from_the_one_that_looks() -> None:
    env = gridrules.parallel_env("cogo-rally", params={"robots": 3})
    seen, _ = env.reset(seed=0)
    pieces = env.play().position()["pieces"]
    for own, agent in enumerate(env.agents):
        seats, mine = plane(env, seen[agent], "robot.seat"), plane(env, seen[agent], "my robot")
        cells = [piece["at"] for piece in pieces[own:] + pieces[:own]]
        assert [(seats[y][x], mine[y][x]) for x, y in cells] == [(1, 1), (2, 0), (3, 0)]
        offer = env.play().offer(own)
        assert offer is not None
        assert [variables(env, seen[agent])[f"number {register}"] for register in range(1, 6)] == offer.numbers


def test_a_program_is_filled_a_register_at_a_time_and_unseen_by_rivals() -> None:
    env = gridrules.aec_env("classic-rally", params={"robots": 2})
    env.reset(seed=1)
    hand, rivals_view = env.play().legal_moves(0), env.observe("seat_1")
    held = [name for name, count in variables(env, env.observe("seat_0")).items() if count and "hand" in name]
    assert sorted(held) == sorted(f"hand {card}" for card in hand)
    for register, card in enumerate(hand[:5]):
        assert (env.agent_selection, sorted(legal(env, env.observe("seat_0")))) == ("seat_0", sorted(hand[register:]))
        env.step(index := env.action_names.index(card))
        assert variables(env, env.observe("seat_0"))[f"choice {register + 1}"] == index + 1
    assert legal(env, env.observe("seat_0")) == ["power_down=no", "power_down=yes"]
    env.step(env.action_names.index("power_down=yes"))
    assert (env.agent_selection, legal(env, env.observe("seat_0"))) == ("seat_1", ["-"])
    assert data_equivalence(env.observe("seat_1"), rivals_view, exact=True)
    for _ in range(6):
        env.step(int(np.argmax(env.observe("seat_1")["action_mask"])))
    assert env.play().moves[0][0] == " ".join([*hand[:5], "power_down=yes"])


@for_every_built_in
def test_masks_are_the_legal_moves_and_rewards_add_up(target: str) -> None:
    env, chance = (
        gym_env(target, max_turns=60, strict=True, win_reward=0.5, loss_reward=-0.25),
        np.random.default_rng(1),
    )
    seen, _ = env.reset(seed=2)
    assert len(legal(env, seen)) == len(env.play().legal_moves(0))
    assert len(set(env.action_names)) == len(env.action_names)
    steps = play_out(env, chance)
    assert all(step[0] in env.observation_space for step in steps)
    _, _, terminated, truncated, info = steps[-1]
    play = env.play()
    assert play.ending is not None and play.ending["outcome"] == info["outcome"]
    assert (terminated, truncated) == (info["outcome"] != "turn limit", info["outcome"] == "turn limit")
    has_lost = terminated and (play.ending["winner"] is not None or env.game.seats == 1)
    result = 0.5 if info["won"] else -0.25 * has_lost
    assert sum(step[1] for step in steps) == play.scores[0] - env.game.start(2).scores[0] + result


def test_rewards_come_from_the_score_and_the_result_or_an_expression() -> None:
    def rewards(**options: Any) -> list[float]:
        env = gym_env("sokoban", grid=CORRIDOR, **options)
        env.reset()
        return [step_by_name(env, "R")[1] for _ in range(3)]

    assert rewards() == [0, 2, 0]
    assert rewards(reward="0") == [0, 1, 0]
    assert rewards(reward="10 * x", win_reward=100) == [10, 110, 0]
    assert rewards(reward="-sum(distance(nearest(goal)) of box)", max_turns=1) == [1, 0, 0]
    for slip, message in [("boxs", "<reward>:1:1"), ("random(1, 6)", "random"), ("at", "a number")]:
        with pytest.raises(gridrules.Error, match=message):
            rewards(reward=slip)


def test_an_illegal_action_is_replaced_or_refused() -> None:
    env = gym_env("sokoban", grid=CORRIDOR, illegal_reward=-5)
    env.reset()
    _, reward, _, _, info = step_by_name(env, "U")
    assert (reward, info["illegal"], env.play().moves) == (-5, True, [["R"]])
    assert not step_by_name(env, "L")[4]["illegal"]
    for action in [-1, 5]:
        with pytest.raises(gridrules.Error, match=f"there is no action {action}"):
            env.step(action)

    with_default = gym_env("robots")
    with_default.reset(seed=0)
    step_by_name(with_default, "-")
    assert with_default.play().moves == [["S"]]

    strict = gridrules.vector_env("sokoban", 2, grid=CORRIDOR, strict=True)
    strict.reset()
    with pytest.raises(gridrules.Error, match="may not choose action 0, `U`"):
        strict.step([3, 0])
    assert strict.play(0).turns == 0


def test_a_game_that_is_over_at_once_ends_at_the_first_step() -> None:
    env = gym_env("sokoban", grid="#####\n#@#$.\n#####")
    seen, _ = env.reset()
    assert legal(env, seen) == ["-"]
    _, reward, terminated, _, info = env.step(0)
    assert (reward, terminated, info["outcome"]) == (-1, True, "no legal move")


def test_seeds_are_those_of_the_command_and_later_games_follow_from_them() -> None:
    def seeds(first: int | None) -> list[int]:
        env, found = gym_env("robots"), []
        for seed in [first, None, None]:
            env.reset(seed=seed)
            found.append(env.play().seed)
        assert env.play().position() == env.game.start(found[-1]).position()
        return found

    assert seeds(7) == seeds(7) and seeds(7)[0] == 7
    assert len({*seeds(7), *seeds(8), *seeds(None), *seeds(None)}) == 12


def test_opponents_take_the_other_seats() -> None:
    def spinner(request: dict[str, Any]) -> str:
        return "L L L L L"

    env = gym_env("cogo-rally", params={"robots": 3}, seat=1, opponents=[spinner, "search:20"])
    env.reset(seed=0)
    for _ in range(5):
        step_by_name(env, "R")
    [programs] = env.play().moves
    assert [{word[0] for word in program.split()} for program in programs[:2]] == [{"L"}, {"R"}]


def test_after_an_error_in_a_bot_the_environment_needs_a_reset() -> None:
    env = gym_env("cogo-rally", opponents=lambda request: str(1 / 0))
    for _ in range(2):
        with pytest.raises(gridrules.Error, match="reset it first"):
            env.step(0)
        env.reset()
        with pytest.raises(ZeroDivisionError):
            play_out(env, np.random.default_rng(0))


@for_every_built_in
def test_a_vector_plays_the_games_that_single_environments_do(target: str) -> None:
    game, chance = Game(target), np.random.default_rng(0)
    native = gridrules.vector_env(game, num_envs=3, max_turns=12)
    plain = gymnasium.vector.SyncVectorEnv([lambda: gym_env(game, max_turns=12)] * 3)
    assert (native.observation_space, native.action_space) == (plain.observation_space, plain.action_space)
    assert data_equivalence(native.reset(seed=5), plain.reset(seed=5), exact=True)
    ends = 0
    for _ in range(50):
        actions = np.array([any_legal(mask, chance) for mask in native.action_masks()])
        *ours, info = native.step(actions)
        *theirs, their_info = plain.step(actions)
        assert data_equivalence(tuple(ours), tuple(theirs), exact=True)
        assert info["won"].tolist() == list(their_info.get("won", [False] * 3))
        ends += info["_won"].sum()
    assert ends >= 3


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@for_every_built_in
def test_a_copy_of_an_environment_goes_on_alike(target: str, duplicate: Any) -> None:
    env, chance = gym_env(target, max_turns=30), np.random.default_rng(0)
    env.reset(seed=1)
    for _ in range(8):
        env.step(any_legal(env.action_masks(), chance))
    ours, theirs = [(play_out(it, np.random.default_rng(2)), it.reset()) for it in [duplicate(env), env]]
    assert data_equivalence(ours, theirs, exact=True)


def test_a_play_taken_in_the_middle_of_a_round_starts_that_round_afresh() -> None:
    env = gridrules.aec_env("cogo-rally", params={"robots": 2})
    env.reset(seed=0)
    for _ in range(5):
        env.step(0)
    play = env.play()
    assert play.deciding == [0, 1] and not play.undo()
    play.step("L L L L L", "R R R R R")
    assert len(play.moves) == 1 and legal(env, env.observe("seat_0")) == ["-"]


def test_a_parallel_step_needs_an_action_from_each_seat_that_chooses() -> None:
    env = gridrules.parallel_env("cogo-rally", params={"robots": 2})
    env.reset(seed=0)
    with pytest.raises(gridrules.Error, match="seat_1 has to choose"):
        env.step({"seat_0": 0})
    with pytest.raises(gridrules.Error, match="no agent 'seat_2'"):
        env.step({"seat_0": 0, "seat_1": 0, "seat_2": 0})
    with pytest.raises(gridrules.Error, match="no action 99"):
        env.step({"seat_0": 0, "seat_1": 99})
    assert variables(env, env.observe("seat_0"))["choice 1"] == 0


def test_actions_that_pick_a_piece_are_named_by_its_cell() -> None:
    env = gym_env(REPOSITORY / "examples/ricochet/hall.board", strict=True)
    seen, _ = env.reset(seed=0)
    chosen = legal(env, seen)[-1]
    by_text = env.play()
    by_text.step(chosen)
    step_by_name(env, chosen)
    assert "[" in chosen and env.play().position() == by_text.position()


@for_every_built_in
def test_frames_keep_their_size_and_follow_the_game(target: str) -> None:
    env = gym_env(target, max_turns=5, render_mode="rgb_array")
    env.reset(seed=0)
    first, text = env.render(), env.play().text(0)
    play_out(env, np.random.default_rng(0))
    last = env.render()
    assert (last.shape, last.dtype) == (first.shape, np.uint8) and first.shape[2] == 3
    assert (first != last).any() and text != env.play().text(0)


def test_a_frame_has_the_colours_and_the_text_of_the_picture() -> None:
    frame = Game("robots", grid="@ . X").start().pixels()
    seagreen, crimson, margin, cell = [46, 139, 87], [220, 20, 60], 26, 40
    assert [frame[margin + cell // 2, margin + x * cell + cell // 2].tolist() for x in [0, 2]] == [seagreen, crimson]
    coordinates = frame[: margin - 4]
    assert coordinates.min() < 150


def test_gymnasium_makes_it_by_its_id() -> None:
    env = gymnasium.make("gridrules.envs:gridrules/Game-v0", target="robots", render_mode="ansi")
    env.reset(seed=0)
    assert "@" in str(env.render())
    assert isinstance(gymnasium.make_vec("gridrules/Game-v0", 2, target="robots"), gridrules.VectorEnv)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"max_turn": 5}, TypeError, "no option 'max_turn'"),
        ({"render_mode": "human"}, ValueError, "not 'human'"),
        ({"win_reward": float("nan")}, gridrules.Error, "`win_reward` must be a finite number"),
        ({"illegal_reward": float("-inf")}, gridrules.Error, "`illegal_reward` must be a finite number"),
        ({"seat": 4}, gridrules.Error, "no seat 4"),
        ({"opponents": ["random"] * 2}, gridrules.Error, "other seats number 3"),
        ({"opponents": "cmd:true"}, gridrules.Error, "cannot take a seat"),
        ({"num_envs": 0}, gridrules.Error, "from 1 to 100000 games"),
        ({"num_envs": 10**9}, gridrules.Error, "from 1 to 100000 games"),
        ({"num_envs": 10**5, "grid": "S 1" + " 0" * 400}, gridrules.Error, "limit of 250000000"),
    ],
)
def test_bad_options_are_refused(options: dict[str, Any], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        gridrules.vector_env("cogo-rally", **options)


def test_actions_of_the_wrong_shape_or_type_are_refused() -> None:
    env = gridrules.vector_env("robots", 2)
    env.reset()
    for actions, error in [([0], gridrules.Error), ([[0, 0]], ValueError), ([0.5, 0], TypeError)]:
        with pytest.raises(error):
            env.step(np.array(actions))


def test_seats_that_take_turns_see_their_own_stones_as_their_own() -> None:
    env = gridrules.aec_env("tic-tac-toe")
    env.reset()
    for number, cell in enumerate(["[0,0]", "[0,1]", "[1,0]", "[1,1]", "[2,0]"]):
        assert env.agent_selection == f"seat_{number % 2}"
        assert legal(env, env.observe(f"seat_{1 - number % 2}")) == ["-"]
        assert variables(env, env.observe("seat_1"))["mover"] == 1 - number % 2
        env.step(next(index for index, name in enumerate(env.action_names) if name.endswith(cell)))
    assert env.plane_names[1:] == ["stone", "stone.owner", "my stone"]
    assert plane(env, env.observe("seat_0"), "stone.owner") == [[1, 1, 1], [2, 2, 0], [0, 0, 0]]
    assert plane(env, env.observe("seat_1"), "my stone") == [[0, 0, 0], [1, 1, 0], [0, 0, 0]]
    assert env.rewards == {"seat_0": 1, "seat_1": -1} and all(env.terminations.values())


def test_a_seat_that_moves_again_is_asked_again_by_both_its_cells() -> None:
    rows = [". . . . . o", ". . . . . .", ". . . o . .", ". . . . . .", ". o . . . .", "x . . . . ."]
    env = gridrules.aec_env("draughts", grid="\n".join(rows), strict=True)
    env.reset()
    for move in ["jump[0,5][2,3]", "jump[2,3][4,1]"]:
        assert (env.agent_selection, legal(env, env.observe("seat_0"))) == ("seat_0", [move])
        env.step(env.action_names.index(move))
    assert env.agent_selection == "seat_1"
    with pytest.raises(gridrules.Error, match="limit of 5000000 discrete actions"):
        gym_env("draughts", grid="\n".join([". x" + " ." * 47 + " o"] + [". " * 50] * 49))


def test_what_is_hidden_is_in_no_observation_picture_or_position() -> None:
    def sights(grid: str) -> tuple[Any, ...]:
        env = gym_env("minesweeper", grid=grid)
        env.reset(seed=0)
        seen, play = step_by_name(env, "open[1,0]")[0], env.play()
        assert plane(env, seen, "clue.number") == [[0, 1, 0, 0]] and "*" in play.position()["board"][0]
        return seen, play.position(0), play.text(0), play.svg(0), play.pixels(0)

    assert data_equivalence(sights("* . . ."), sights(". . * ."), exact=True)


TEAMS = """
seats: { count: 3, vars: { secret: { start: 7 + seat, hidden: viewer != self } } }
tiles: { floor: { symbol: "." } }
actions: { wait: {} }
turn: [play, finish]
phases: { finish: { if: secret_total > 0, end: win, winner: seat where seat != 1 } }
terms: { secret_total: sum(secret of seat) }
"""


def test_several_seats_win_and_each_sees_only_its_own_secret() -> None:
    env = gridrules.parallel_env(Game(text=TEAMS, grid=". ."))
    seen = variables(env, env.reset()[0]["seat_1"])
    assert [seen[f"{owner}.secret"] for owner in ["me", "rival 1", "rival 2"]] == [8, 0, 0]
    _, rewards, _, _, infos = env.step(dict.fromkeys(env.agents, 0))
    assert list(rewards.values()) == [1, -1, 1]
    assert [info["won"] for info in infos.values()] == [True, False, True] and env.agents == []
