"""Measures speed, memory and the computer's play against their targets. Run it on a quiet machine."""

import importlib.util
import sys

from environment import hand_over, prepare

if __name__ == "__main__":
    if not importlib.util.find_spec("tablefootball"):
        hand_over([str(prepare()), __file__, *sys.argv[1:]])

    from benchmark.main import main

    main()
