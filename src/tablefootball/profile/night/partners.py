"""Changing partners: who sits out a round, and who plays with and against whom."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from random import Random

from tablefootball.profile.night.events import Round, Tie

AT_THE_TABLE = 4
# What a draw costs. A rating that differs by 1 between the teams costs as much as meeting a rival again.
_SAME_PARTNER, _TWICE_RUNNING = 10_000, 200
_OLD_PARTNER = 3  # as a rival. Four who have partnerships left can meet again, while the others rest
_SWAPS = 25  # tried for each name
_ATTEMPTS = 12  # at a round in which everybody has a new partner and a rest


def draw_round(
    earlier: Sequence[Round],
    present: Sequence[int],
    last: Sequence[int],
    ratings: Mapping[int, float],
    seed: int,
) -> Round:
    """`last` have just played. Of fewer than four, all play. Without `ratings`, strength plays no part."""
    return _drawn(tuple(earlier), tuple(present), tuple(last), tuple(ratings.items()), seed)


@lru_cache(maxsize=1)  # a change is made twice: at once, and again to the file under its lock
def _drawn(
    earlier: Sequence[Round],
    present: Sequence[int],
    last: Sequence[int],
    rated: Sequence[tuple[int, float]],
    seed: int,
) -> Round:
    chance, ratings = Random(f"{seed} {len(earlier)}"), dict(rated)
    sat = _times_sat_out(earlier, present)
    turns = Counter(side for one in earlier for tie in one.ties for side in tie.sides)
    partners: Counter[tuple[int, ...]] = Counter()
    rivals: Counter[tuple[int, ...]] = Counter()
    for red, blue in (tie.teams for one in earlier for tie in one.ties):
        partners.update((red, red[::-1], blue, blue[::-1]))
        rivals.update((*product(red, blue), *product(blue, red)))
    meeting = {pair: rivals[pair] + _OLD_PARTNER * partners[pair] for pair in product(present, present)}

    def cost(tie: Tie, is_first: bool) -> float:
        red, blue = tie.teams
        total: float = _SAME_PARTNER * (partners.get(red, 0) + partners.get(blue, 0))
        total += sum(map(meeting.__getitem__, product(red, blue)))
        if ratings:
            total += abs(sum(map(ratings.__getitem__, red)) - sum(map(ratings.__getitem__, blue)))
        return total + _TWICE_RUNNING * sum(side in last for side in tie.sides) if is_first else total

    def attempt() -> tuple[float, tuple[Tie, ...]]:
        """Its cost, and its ties. Lots decide among those whose turn it is to sit out."""
        in_turn = chance.sample(present, len(present))
        in_turn.sort(key=lambda side: (sat[side], side not in turns, side not in last))
        playing = in_turn[len(present) % AT_THE_TABLE :] or in_turn
        playing.sort(key=lambda side: side in last)

        def tie_at(index: int) -> Tie:
            return Tie(len(earlier), tuple(playing[index * AT_THE_TABLE : (index + 1) * AT_THE_TABLE]))

        costs = [cost(tie_at(index), not index) for index in range(max(1, len(playing) // AT_THE_TABLE))]
        for _ in range(_SWAPS * len(playing)):
            one, other = chance.randrange(len(playing)), chance.randrange(len(playing))
            playing[one], playing[other] = playing[other], playing[one]
            changed = {n: cost(tie_at(n), not n) for n in {one // AT_THE_TABLE, other // AT_THE_TABLE}}
            if sum(changed.values()) <= sum(costs[index] for index in changed):
                costs = [changed.get(index, before) for index, before in enumerate(costs)]
            else:
                playing[one], playing[other] = playing[other], playing[one]
        return sum(costs), tuple(map(tie_at, range(len(costs))))

    tried = [attempt()]
    while len(tried[0][1]) > 1 and tried[-1][0] >= _TWICE_RUNNING and len(tried) < _ATTEMPTS:
        tried.append(attempt())
    return Round(min(tried)[1], tuple(present))


def sitting_out(drawn: Round) -> list[int]:
    playing = {side for tie in drawn.ties for side in tie.sides}
    return [side for side in drawn.present if side not in playing]


def _times_sat_out(rounds: Sequence[Round], present: Sequence[int]) -> Counter[int]:
    """Whoever was not there for a round is put level with those who had then sat out least."""
    sat: Counter[int] = Counter()
    for one in rounds:
        sat.update(sitting_out(one))
        least = min((sat[side] for side in one.present), default=0)
        for side in present:
            sat[side] = max(sat[side], least)
    return sat
