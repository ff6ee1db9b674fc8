"""Prints the moves per CPU-second of tile-match-gym, on the board that `make bench` uses."""

import random
import time

from tile_match_gym.tile_match_env import TileMatchEnv

MOVES_A_GAME = 30
WARM_UP_GAMES = 20
GAMES = 200


def play(env: TileMatchEnv, chooser: random.Random, games: int) -> int:
    """Plays whole games of random legal moves, and returns how many moves that was."""
    moves = 0
    for _ in range(games):
        _, info = env.reset()
        done = False
        while not done:
            _, _, done, _, info = env.step(chooser.choice(info["effective_actions"]))
            moves += 1
    return moves


def main() -> None:
    env = TileMatchEnv(
        num_rows=8,
        num_cols=8,
        num_colours=6,
        num_moves=MOVES_A_GAME,
        colourless_specials=["cookie"],
        colour_specials=["vertical_laser", "horizontal_laser", "bomb"],
        seed=1,
    )
    chooser = random.Random(1)
    play(env, chooser, WARM_UP_GAMES)
    started = time.process_time()
    moves = play(env, chooser, GAMES)
    print(moves / (time.process_time() - started))


if __name__ == "__main__":
    main()
