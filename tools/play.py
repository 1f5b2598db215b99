"""Starts the game from a checkout, on a machine that has only Python. Arguments pass through."""

import sys

from environment import hand_over, prepare

if __name__ == "__main__":
    hand_over([str(prepare()), "-P", "-m", "tablefootball", *sys.argv[1:]])
