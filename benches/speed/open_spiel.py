"""Times OpenSpiel's own random playouts of a game, for the benchmark. It needs `pip install open_spiel`.

Usage: open_spiel.py GAME. For each line of input, a number of games, it prints the nanoseconds of CPU for a move.
"""

import random
import sys
import time

import pyspiel  # type: ignore[import-not-found]

# Its playouts do not count their moves, so the length of a game comes from this many that are played from here.
GAMES_FOR_THE_LENGTH = 2_000


def mean_length(game: pyspiel.Game) -> float:
    choose = random.Random(1).choice
    states = [game.new_initial_state() for _ in range(GAMES_FOR_THE_LENGTH)]
    for state in states:
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
    return sum(len(state.history()) for state in states) / len(states)


def seconds_for(game: pyspiel.Game, playouts: int) -> float:
    """A search with one simulation only values the start, by playouts that never leave C++."""
    evaluator = pyspiel.RandomRolloutEvaluator(playouts, 1)
    bot = pyspiel.MCTSBot(game, evaluator, 1.0, 1, 100, False, 1, False)
    began = time.process_time()
    bot.mcts_search(game.new_initial_state())
    return time.process_time() - began


def main() -> None:
    game = pyspiel.load_game(sys.argv[1])
    length = mean_length(game)
    for line in sys.stdin:
        playouts = int(line)
        print(
            seconds_for(game, playouts) * 1e9 / (playouts * length), length, flush=True
        )


if __name__ == "__main__":
    main()
