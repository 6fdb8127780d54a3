"""Gymnasium's and PettingZoo's own checks, on every built-in rule set. A warning of theirs is a failure."""

import gridrules
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test
from support import for_every_built_in

# Long enough for most games to end by their rules, and short enough for the rest to be truncated.
TURNS = 100


@for_every_built_in
def test_gymnasium(target: str) -> None:
    check_env(gridrules.gym_env(gridrules.Game(target)))


@for_every_built_in
def test_pettingzoo_aec(target: str) -> None:
    game = gridrules.Game(target)
    api_test(gridrules.aec_env(game, max_turns=TURNS))
    seed_test(lambda: gridrules.aec_env(game, max_turns=TURNS))


@for_every_built_in
def test_pettingzoo_parallel(target: str) -> None:
    game = gridrules.Game(target)
    parallel_api_test(gridrules.parallel_env(game, max_turns=TURNS))
    parallel_seed_test(lambda: gridrules.parallel_env(game, max_turns=TURNS))
