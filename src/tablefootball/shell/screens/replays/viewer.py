"""Shows a recorded match."""

from bisect import bisect_right
from dataclasses import replace

from tablefootball.core.match.rules import Call
from tablefootball.core.maths import clamp
from tablefootball.core.replay import library
from tablefootball.core.replay.reader import Replay
from tablefootball.core.shown.hud import Gauge
from tablefootball.core.teams import Team
from tablefootball.core.ticks import TICK, TICKS_PER_DECISION
from tablefootball.core.words.message import in_context, msg
from tablefootball.shell.flow.catalogue import Catalogue, team_names
from tablefootball.shell.input.commands import Command
from tablefootball.shell.screens.host import Host
from tablefootball.shell.screens.screen import Screen
from tablefootball.shell.stage.sight import Sight, TableArea
from tablefootball.shell.stage.stage import Stage
from tablefootball.shell.ui.charts.statistics import clock_text
from tablefootball.shell.ui.drawing import theme
from tablefootball.shell.ui.drawing.box import Box
from tablefootball.shell.ui.drawing.canvas import Canvas, Hotspot
from tablefootball.shell.ui.drawing.panels import draw_panel
from tablefootball.shell.ui.hud.cards import card_of
from tablefootball.shell.ui.hud.layout import HudItems, KeyLine, draw_hud
from tablefootball.shell.ui.hud.room import table_box
from tablefootball.shell.ui.hud.scoreboard import draw_badge
from tablefootball.shell.ui.widgets.hints import KeyHint

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_STEP = TICKS_PER_DECISION * TICK
_SKIP = 3.0  # seconds
_LEAD_IN = 2.0  # seconds before a call at which a jump to it lands
_GRACE = 0.7  # seconds after such a jump in which a jump back goes to the call before
_CALL_SHOWN = 4.0
_EVIDENCE_SHOWN = 1.5
_LOUDEST_SPEED = 2.0
_TIMELINE_HEIGHT = 40
_CARD_ROOM = 50  # so that a call does not cover the near side of the field
_TRACK = 6


class Viewer(Screen):
    """Plays a recording at any speed, with its calls and a timeline."""

    has_table = True
    repeating = ("left", "right")

    def __init__(self, host: Host, games: Catalogue, stage: Stage, replay: Replay) -> None:
        super().__init__(host)
        self._stage = stage
        self.time = replay.start
        self.speed = 1.0
        self.playing = True
        self._replay = replay
        self._view = games.view(replay.game, replay.setup)
        self._names = team_names(replay.game, replay.setup)
        self._rules = {rule.id: rule for rule in replay.game.rules(replay.setup).rules}
        self._call_times = [call.time for call in replay.calls]
        self._marks = tuple((call.time / (replay.end or 1.0), call.scorer) for call in replay.calls)
        if replay.cut_off:
            host.notices.say(msg("This recording was cut off. It is shown as far as it goes."))
        elif replay.setup.start.standing:
            host.notices.say(msg("This is the last part of the match. Its start was not recorded."))

    @property
    def is_running(self) -> bool:
        return self.playing

    def obey(self, command: Command) -> None:
        step = -1 if command in ("left", "down", "previous") else 1
        if command in ("confirm", "play"):
            self.playing = not self.playing
            if self.playing and self.time >= self._replay.end:
                self.time = self._replay.start
        elif command in ("left", "right"):
            self._seek(self.time + step * (_SKIP if self.playing else _STEP))
        elif command in ("up", "down"):
            self.speed = SPEEDS[int(clamp(SPEEDS.index(self.speed) + step, 0, len(SPEEDS) - 1))]
        elif command in ("previous", "next"):
            self._jump(step)
        elif command == "extra":
            self._save_moment()
        elif command == "escape" and self.playing:
            self.interrupt()
        elif command in ("escape", "back"):
            self.host.close(self)

    def interrupt(self) -> None:
        self.playing = False

    def _seek(self, time: float) -> None:
        self.time = clamp(time, self._replay.start, self._replay.end)

    def _jump(self, step: int) -> None:
        marks = [time - _LEAD_IN for time in self._call_times]
        later = next((mark for mark in marks if mark > self.time), self._replay.end)
        earlier = next((mark for mark in reversed(marks) if mark < self.time - _GRACE), self._replay.start)
        self._seek(later if step > 0 else earlier)

    def _save_moment(self) -> None:
        self.playing = False
        path = library.save_moment(self._replay, self.time, self._view.blend)
        self.host.notices.say(msg("Saved as {path}", path=str(path)))

    def update(self, seconds: float) -> None:
        if not self.playing:
            return
        before = self.time
        self._seek(before + seconds * self.speed)
        self.playing = self.time < self._replay.end
        if self.speed <= _LOUDEST_SPEED:
            sounds = self._replay.sounds_between(before, self.time)
            self._stage.play(sounds, self._view)

    def _calls_within(self, seconds: float) -> list[Call]:
        """The latest calls, if they are this recent."""
        times = self._call_times
        made = bisect_right(times, self.time + TICK)
        if made == 0 or self.time - times[made - 1] > seconds:
            return []
        return self._replay.calls[bisect_right(times, times[made - 1] - TICK) : made][:2]

    def sight(self) -> Sight:
        evidence = [marker for call in self._calls_within(_EVIDENCE_SHOWN) for marker in call.evidence]
        pose = self._replay.pose_at(self.time, self._view.blend)
        return Sight(self._view, pose, self.time, markers=evidence, audible=self.playing and self.speed == 1)

    def draw(self, canvas: Canvas, box: Box) -> TableArea:
        replay = self._replay
        clock = msg("{time} of {length}", time=clock_text(self.time), length=clock_text(replay.end))
        speed = msg("{speed:g}\N{MULTIPLICATION SIGN}", speed=self.speed)
        state = msg("Speed") if self.playing else msg("Paused")
        gauges = [Gauge(msg("Replay"), clock), Gauge(state, speed, tone="warning")]
        cards = [card_of(self._in_plain_words(call)) for call in self._calls_within(_CALL_SHOWN)]
        keys = [KeyLine(self._hints())]
        items = HudItems(replay.hud_at(self.time), self._names, cards, keys, gauges, spare=_TIMELINE_HEIGHT)
        timeline = draw_hud(canvas, box, items, self.host.use_hint).spare.inset(0, 4)
        draw_panel(canvas, timeline)
        self._draw_timeline(canvas, timeline.inset(theme.MARGIN))
        table = table_box(box)
        return TableArea(table._replace(height=timeline.top - _CARD_ROOM - table.top))

    def _in_plain_words(self, call: Call) -> Call:
        """A recording holds a rule's name, and the game has its headline."""
        rule = self._rules.get(call.rule.id, call.rule)
        return replace(call, rule=replace(call.rule, headline=rule.headline))

    def _hints(self) -> tuple[KeyHint, ...]:
        leaves_at_once = self.host.devices.prefers_pad or not self.playing
        return (
            self.hint(msg("Pause") if self.playing else in_context("a replay", "Play"), "confirm"),
            self.hint(in_context("a replay", "Skip") if self.playing else msg("Step"), "left", "right"),
            self.hint(msg("Speed"), "down", "up"),
            self.hint(msg("Calls"), "previous", "next"),
            self.hint(msg("Tilt"), "tilt_less", "tilt_more"),
            self.hint(msg("View"), "viewpoint"),
            self.hint(msg("Save this moment"), "extra"),
            self.leave_hint(msg("Leave") if leaves_at_once else msg("Pause, then leave")),
        )

    def _draw_timeline(self, canvas: Canvas, box: Box) -> None:
        end = self._replay.end or 1.0
        track = Box(box.left, box.bottom - 2 * _TRACK, box.width, _TRACK)
        canvas.rect(track, theme.EDGE, _TRACK)
        played = track.cut_left(track.width * self.time / end)[0]
        canvas.rect(played, theme.MUTED, _TRACK)
        canvas.repeat(_draw_calls, track, self._marks)
        canvas.disc((played.right, track.middle), _TRACK + 1, theme.TEXT)
        canvas.hotspots.append(Hotspot(box, lambda share: self._seek(share * end), drags=True))


def _draw_calls(canvas: Canvas, track: Box, marks: tuple[tuple[float, Team | None], ...]) -> None:
    """A goal is its team's badge above the track, and any other call a notch across it."""
    places = ((round(track.left + track.width * clamp(share, 0, 1)), scorer) for share, scorer in marks)
    for x, scorer in dict.fromkeys(places):
        if scorer:
            draw_badge(canvas, scorer, (x, track.top - 10), _TRACK)
        else:
            canvas.rect(Box(x - 1, track.top - 4, 2, _TRACK + 8), theme.ACCENT)
