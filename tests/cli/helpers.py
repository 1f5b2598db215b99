import sys

COMMAND = [sys.executable, "-m", "tablefootball"]


def refusal(outcome):
    """The message of a command that refused its input, as every command must."""
    assert (outcome.status, outcome.out) == (2, "")
    assert 1 <= len(outcome.err.splitlines()) <= 2
    return outcome.err
