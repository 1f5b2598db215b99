"""Plays synthesised sounds through pyglet."""

from collections import deque

import pyglet.media
from pyglet.media.codecs.wave import WaveDecoder

from tablefootball.core.sounds import SoundKind
from tablefootball.shell.sound import synthesis

_VOICES = 12


class PygletSpeakers:
    def __init__(self) -> None:
        self._sources: dict[tuple[SoundKind, float, float], pyglet.media.Source] = {}
        self._voices: deque[pyglet.media.Player] = deque()
        self._rolling = pyglet.media.Player()
        self._rolling.loop = True
        self._rolling.volume = 0.0
        self._rolling.queue(_source(synthesis.rolling(), pan=0.0))

    def play(self, kind: SoundKind, hardness: float, pan: float, gain: float) -> None:
        key = (kind, hardness, pan)
        if key not in self._sources:
            self._sources[key] = _source(synthesis.samples_of(kind, hardness), pan)
        if len(self._voices) == _VOICES:
            self._voices.popleft().delete()
        voice = pyglet.media.Player()
        voice.volume = gain
        voice.queue(self._sources[key])
        voice.play()
        self._voices.append(voice)

    def roll(self, gain: float) -> None:
        if gain != self._rolling.volume:
            self._rolling.volume = gain
            if not self._rolling.playing:
                self._rolling.play()

    def close(self) -> None:
        for voice in (*self._voices, self._rolling):
            voice.delete()


def _source(samples: synthesis.Samples, pan: float) -> pyglet.media.Source:
    file = synthesis.wav_file(samples, pan)
    return pyglet.media.load("sound.wav", file=file, streaming=False, decoder=WaveDecoder())
