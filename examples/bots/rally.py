"""A CoGo Rally bot: the shortest way to the next checkpoint, with ties broken at random.

    gridrules run cogo-rally --bot 'cmd:python3 examples/bots/rally.py'

It plans as if it were alone on the board. It knows walls, holes and belts.
It ignores lasers, and never uses its one `F3`.
"""

import json
import random
import sys
from collections import defaultdict, deque
from functools import lru_cache
from typing import Any

Board = tuple[tuple[str, ...], ...]
Pose = tuple[int, int, int]  # x, y, and an index into FACINGS

FACINGS = ["north", "east", "south", "west"]
OFFSETS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
BELTS = {"CU": 0, "CR": 1, "CD": 2, "CL": 3}
# Each action's steps forward, and its quarter turns clockwise.
ACTIONS = {
    "F1": (1, 0),
    "F2": (2, 0),
    "B": (-1, 0),
    "R": (0, 1),
    "U": (0, 2),
    "L": (0, 3),
    "S": (0, 0),
}


def tile(board: Board, x: int, y: int) -> str:
    """Return a cell's symbol. Outside the board is a hole."""
    return board[y][x] if 0 <= y < len(board) and 0 <= x < len(board[y]) else "H"


def after(board: Board, pose: Pose, action: str) -> Pose | None:
    """Return where an action and then a belt leave the robot, or None if it falls."""
    x, y, facing = pose
    steps, quarters = ACTIONS[action]

    def step(way: int) -> bool:
        nonlocal x, y
        dx, dy = OFFSETS[way % 4]
        if tile(board, x + dx, y + dy) != "W":
            x, y = x + dx, y + dy
        return tile(board, x, y) != "H"

    if not all(step(facing if steps > 0 else facing + 2) for _ in range(abs(steps))):
        return None
    if tile(board, x, y) in BELTS and not step(BELTS[tile(board, x, y)]):
        return None
    return x, y, (facing + quarters) % 4


@lru_cache(maxsize=32)
def turns_to(board: Board, goal: str) -> dict[Pose, int]:
    """Return the fewest turns to the goal from each pose, by searching backwards."""
    cells = [(x, y) for y, row in enumerate(board) for x in range(len(row))]
    poses = [(x, y, f) for x, y in cells if board[y][x] not in "WH" for f in range(4)]
    leads_to = defaultdict(list)
    for pose in poses:
        for action in ACTIONS:
            leads_to[after(board, pose, action)].append(pose)
    turns = {(x, y, f): 0 for x, y, f in poses if board[y][x] == goal}
    queue = deque(turns)
    while queue:
        pose = queue.popleft()
        for earlier in leads_to[pose]:
            if earlier not in turns:
                turns[earlier] = turns[pose] + 1
                queue.append(earlier)
    return turns


def decide(request: dict[str, Any], chance: random.Random) -> list[str]:
    """Return a program, with the highest numbers on its first actions."""
    board = tuple(tuple(row) for row in request["board"])
    me = next(piece for piece in request["pieces"] if piece["seat"] == request["seat"])
    pose = (me["at"][0], me["at"][1], FACINGS.index(me["facing"]))
    goal = me["vars"]["checkpoints"] + 1
    program = []
    for number in sorted(request["numbers"], reverse=True):
        turns = turns_to(board, str(goal))
        ends = {action: after(board, pose, action) for action in ACTIONS}
        costs = {action: turns[end] for action, end in ends.items() if end in turns}
        best = [action for action in costs if costs[action] == min(costs.values())]
        action = chance.choice(best or ["S"])
        program.append(f"{action}@{number}")
        pose = ends.get(action) or pose
        if tile(board, pose[0], pose[1]) == str(goal):
            goal += 1
    return program


def main() -> None:
    """Answer each request until the input ends."""
    chance = random.Random()
    for line in sys.stdin:
        request = json.loads(line)
        if request["new_game"]:
            chance.seed(request["seed"])
        print(json.dumps({"moves": decide(request, chance)}), flush=True)


if __name__ == "__main__":
    main()
