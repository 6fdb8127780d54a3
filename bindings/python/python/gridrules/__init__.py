"""A rules engine for turn-based grid games, and any rule file as a learning environment."""

import importlib
from typing import TYPE_CHECKING

from gridrules import _native

if TYPE_CHECKING:
    from gridrules._bots import Bot
    from gridrules._game import Game, Play, RulesWarning, built_ins, compare
    from gridrules._records import Offer, Record
    from gridrules.envs import GymEnv, VectorEnv, gym_env, vector_env
    from gridrules.zoo import AECEnv, ParallelEnv, aec_env, parallel_env

Error = _native.Error
__version__ = _native.VERSION

__all__ = [
    "AECEnv",
    "Bot",
    "Error",
    "Game",
    "GymEnv",
    "Offer",
    "ParallelEnv",
    "Play",
    "Record",
    "RulesWarning",
    "VectorEnv",
    "aec_env",
    "built_ins",
    "compare",
    "gym_env",
    "parallel_env",
    "vector_env",
]

# Each is imported when it is first used, so that the command starts at once and needs no other package.
_MODULES = {
    "_bots": ["Bot"],
    "_game": ["Game", "Play", "RulesWarning", "built_ins", "compare"],
    "_records": ["Offer", "Record"],
    "envs": ["GymEnv", "VectorEnv", "gym_env", "vector_env"],
    "zoo": ["AECEnv", "ParallelEnv", "aec_env", "parallel_env"],
}


def _find(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            globals()[name] = found = getattr(importlib.import_module(f"gridrules.{module}"), name)
            return found
    raise AttributeError(f"module 'gridrules' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__


# Hidden from type checkers, which would otherwise accept any name.
if not TYPE_CHECKING:
    __getattr__ = _find
