"""The parts of tools/bench.py. Each yields Figures."""
