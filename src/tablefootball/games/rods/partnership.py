"""Playing beside a partner, for a person's controls and the computer alike. All comes from snapshots."""

from collections.abc import Sequence

from tablefootball.core.teams import Team
from tablefootball.games.rods.places import FORWARD, left_empty, other_place, place_of
from tablefootball.games.rods.snapshot import Partners, RodState, Snapshot
from tablefootball.games.rods.strokes.hand import DECISION, Hand
from tablefootball.games.rods.strokes.kick import Aim, power_for
from tablefootball.games.rods.strokes.lanes import goal_line, widest_lane
from tablefootball.games.rods.strokes.passing import PASS_SLOPES, PASS_SPEED, sight_pass
from tablefootball.games.rods.strokes.shot import UNDER_CONTROL
from tablefootball.games.rods.table.layout import DEFENCE, MIDFIELD, ROD_OF, ROLES

_ROLLING = 0.1  # m/s along the rod
_SHOT = 0.9  # m/s; a slower ball is better caught, wherever it is going
_STRAIGHTNESS = 0.02
_IN_FRONT = 0.015  # metres to either side
_KICK_TAKES = 3 * DECISION


class Share:
    """The rods that one player has: all four in singles, and in doubles those of a place."""

    def __init__(self, team: Team, roles: Sequence[int] = ()) -> None:
        self._team, self._began_in = team, place_of(roles[0]) if roles else None
        self.roles = tuple(roles or range(len(ROLES)))
        self._rods = [ROD_OF[team][role] for role in self.roles]
        self.partners: Partners | None = None
        self.sits_out = False  # a penalty shot
        self.from_partner = False  # the goalie has the ball, or has just sent it our way
        self.pass_is_coming = False

    @property
    def has_partner(self) -> bool:
        return self._began_in is not None

    def holds(self, rod: int) -> bool:
        """By its index into Table.rods."""
        return rod in self._rods

    def follow(self, seen: Snapshot) -> bool:
        """True if the partners have just switched places."""
        if self._began_in is None:
            return False
        self.partners = next((partners for partners in seen.partners if partners.team == self._team), None)
        place = other_place(self._began_in) if self.partners and self.partners.switched else self._began_in
        before, self.roles = self.roles, place.roles
        self._rods = [ROD_OF[self._team][role] for role in self.roles]
        self.sits_out = place == left_empty(self._team, seen.penalty_taker)
        if place == FORWARD:
            self._read_goalie(seen)
        else:
            self.from_partner = self.pass_is_coming = False
        return self.roles != before

    def makes_way(self, hand: Hand) -> bool:
        """Whether this rod should have its feet up, for the goalie's shot."""
        if not self.from_partner or self.pass_is_coming or hand.ahead > hand.reach:
            return False
        if hand.onward < UNDER_CONTROL:
            return not hand.reaches
        seconds = hand.path.seconds_to(goal_line(hand))
        on_target = seconds is not None and abs(hand.path.at(seconds)[1]) < hand.table.goal_width / 2
        return on_target and hand.onward > _SHOT

    def _read_goalie(self, seen: Snapshot) -> None:
        """A ball that has stopped may only be shot. A pass begins with a tap along the rod."""
        held, ball, rods = seen.possession, seen.ball, ROD_OF[self._team]
        onward = ball.vx * (1 if self._team == "red" else -1) if ball else 0.0
        if ball and held and held.rod == rods[DEFENCE]:
            self.from_partner = True
            if onward < UNDER_CONTROL:
                # A keeper that has stopped a rolling ball can only clear it, so its roll is no tap.
                keepers = seen.rules.double_contact and held.mover is not None and held.mover[0] != held.rod
                self.pass_is_coming = not held.restricted or (abs(ball.vy) > _ROLLING and not keepers)
        elif onward < UNDER_CONTROL:
            self.from_partner = self.pass_is_coming = False


def sight_partner(hand: Hand, rods: tuple[RodState, ...], speed: float = PASS_SPEED) -> tuple[float, Aim]:
    """The computer's pass. A partner cannot know where it will go, so it goes to one of their figures."""
    if hand.layout.role != DEFENCE:
        return sight_pass(hand, rods)
    receiver = hand.table.rod(hand.layout.team, MIDFIELD)
    from_y = hand.path.at(_KICK_TAKES)[1]
    figures = [rods[receiver.index].slide + offset for offset in receiver.offsets]
    # A rolling ball cannot be angled truly, so it waits until it is in front of a figure.
    rolls = abs(hand.path.vy) > _ROLLING
    furthest = _IN_FRONT if rolls else max(PASS_SLOPES) * abs(receiver.x - hand.ball.x)
    if ys := [y for y in figures if abs(y - from_y) <= furthest]:
        room, y = widest_lane(hand, rods, receiver.x, ys, _STRAIGHTNESS)
    else:
        room, y = 0.0, min(figures, key=lambda y: abs(y - from_y))
    return room, Aim(receiver.x, y, power_for(hand, speed))
