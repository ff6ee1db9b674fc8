"""The instruments and the room that play Moonmatch's music.

A piece is rendered on a circle: what rings past its end sounds over its start.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import cos, pi, sin, tau
from typing import TypeAlias

import numpy as np
from music_notation import Note, Piece, notes
from numpy.typing import NDArray

# Stereo signals have a row for each channel.
Signal: TypeAlias = NDArray[np.float64]
# Each partial is a frequency ratio and an amplitude.
Timbre: TypeAlias = Sequence[tuple[float, float]]

RATE = 48_000
MIDDLE_C = 60


@dataclass(frozen=True)
class Instrument:
    timbre: Timbre
    level: float  # dB
    attack: float  # In seconds, as are the release and the decay.
    release: float
    decay: float | None = None  # To 1/e at middle C. None sustains.
    pan: float = 0  # From -1, left, to 1.
    reverb: float = 0.4
    chorus_cents: float = 0
    vibrato_cents: float = 0


BELL: Timbre = ((1, 1), (2, 0.3), (3, 0.12), (4, 0.14), (6.01, 0.03))
TINE: Timbre = ((1, 1), (2, 0.16), (3, 0.2), (5.04, 0.07))
STRING: Timbre = ((1, 1), (2, 0.5), (3, 0.26), (4, 0.13), (5, 0.06), (6, 0.04))
BOWED: Timbre = ((1, 1), (2, 0.42), (3, 0.2), (4, 0.11), (5, 0.04), (6, 0.025))
BREATH: Timbre = ((1, 1), (2, 0.22), (3, 0.09), (4, 0.02))
# Strong overtones imply the bass that laptop speakers cannot play.
ROUND: Timbre = ((1, 1), (2, 0.75), (3, 0.35), (4, 0.15))

INSTRUMENTS = {
    "bell": Instrument(BELL, -2, 0.005, 0.6, decay=1.9, pan=0.15, reverb=0.45),
    "glint": Instrument(BELL, -10, 0.006, 0.9, decay=1.5, pan=0.5, reverb=0.8),
    "kalimba": Instrument(TINE, -1.8, 0.004, 0.45, decay=1.2, pan=0.1),
    "harp": Instrument(STRING, -8.5, 0.007, 0.3, decay=0.9, pan=-0.35),
    "pulse": Instrument(STRING, -5, 0.005, 0.12, decay=0.17, pan=-0.3, reverb=0.3),
    "flute": Instrument(BREATH, -10, 0.14, 0.25, pan=-0.1, vibrato_cents=6),
    "cello": Instrument(BOWED, -17, 0.35, 0.4, pan=0.3, reverb=0.2, vibrato_cents=5),
    "pad": Instrument(BOWED, -18, 0.8, 0.7, chorus_cents=6),
    "bass": Instrument(ROUND, -10, 0.025, 0.2, decay=1.5, reverb=0.05),
    "thumb": Instrument(ROUND, -6, 0.01, 0.08, decay=0.17, reverb=0.05),
}


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def ramp(x: Signal) -> Signal:
    """Rise from 0 to 1 with no corner, since a corner clicks."""
    return 0.5 - 0.5 * np.cos(pi * np.clip(x, 0, 1))


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def panned(signal: Signal, pan: float) -> Signal:
    angle = (pan + 1) * pi / 4
    return np.stack([cos(angle) * signal, sin(angle) * signal])


@lru_cache(maxsize=128)
def tone(name: str, pitch: int, seconds: float) -> Signal:
    instrument = INSTRUMENTS[name]
    time = clock(seconds + instrument.release)
    octaves = (pitch - MIDDLE_C) / 12
    # The vibrato grows in, as a player's does.
    depth = (2 ** (instrument.vibrato_cents / 1200) - 1) * ramp(time / 1.2)
    phase = tau * 261.626 * 2**octaves * np.cumsum(1 + depth * np.sin(tau * 4.7 * time))
    phase /= RATE

    def voice(cents: float) -> Signal:
        out = np.zeros(len(time))
        for ratio, level in instrument.timbre:
            # Voices start out of phase, or every note would begin with the same swell.
            partial = level * np.sin(ratio * (2 ** (cents / 1200) * phase + cents))
            if instrument.decay:
                # High notes and high partials die first.
                partial *= np.exp(-time * ratio**0.8 * 1.4**octaves / instrument.decay)
            out += partial
        return out

    out = panned(voice(0), instrument.pan)
    if instrument.chorus_cents:
        out[0] += 0.3 * voice(-instrument.chorus_cents)
        out[1] += 0.3 * voice(0.8 * instrument.chorus_cents)
    out *= ramp(time / instrument.attack)
    out *= ramp((time[-1] - time) / instrument.release) ** 2
    return out * amplitude(instrument.level)


def expression(note: Note) -> float:
    """In dB: four-bar phrases swell and fall back, and downbeats are stressed."""
    swell = 1.5 * sin(pi * (note.start % 4) / 4) - 1
    return swell - (1.5 if note.start % 1 else 0)


def add_round(loop: Signal, start: int, signal: Signal) -> None:
    start %= loop.shape[1]
    fits = min(signal.shape[1], loop.shape[1] - start)
    loop[:, start : start + fits] += signal[:, :fits]
    loop[:, : signal.shape[1] - fits] += signal[:, fits:]


def convolve_round(loop: Signal, impulse: Signal) -> Signal:
    count = loop.shape[1]
    return np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(impulse, count), count)


def room(seconds: float) -> Signal:
    """An impulse response that falls 60 dB in `seconds`, and faster in the treble."""
    time = clock(1.3 * seconds)
    spectrum = np.fft.rfft(np.random.default_rng(0).standard_normal((2, len(time))))
    hertz = np.fft.rfftfreq(len(time), 1 / RATE)
    spectrum *= hertz**2 / (hertz**2 + 180**2)  # Bass in a reverb is mud.
    dark = 1 / (1 + (hertz / 1800) ** 2)
    out = np.zeros((2, len(time)))
    for band, lasts in ((dark, seconds), (1 - dark, seconds / 2)):
        out += np.fft.irfft(spectrum * band, len(time)) * 10 ** (-3 * time / lasts)
    out *= ramp((time - 0.015) / 0.03)
    middle = np.fft.rfft(out)[:, (hertz > 300) & (hertz < 1200)]
    return out / float(np.sqrt(np.mean(np.abs(middle) ** 2)))


def render(piece: Piece) -> Signal:
    rng = np.random.default_rng(0)
    # A round count of samples keeps the transforms quick.
    count = round(piece.bars * piece.bar_seconds * RATE / 4800) * 4800
    dry, sent = np.zeros((2, count)), np.zeros((2, count))
    for note in notes(piece):
        instrument = INSTRUMENTS[note.instrument]
        seconds = round((note.end - note.start) * piece.bar_seconds, 3)
        # Slightly uneven, as hands are. Slow attacks start early to land on the beat.
        late = rng.uniform(0, 0.008) - instrument.attack / 3
        level = note.level + expression(note) + rng.uniform(-0.7, 0.7)
        start = round(note.start / piece.bars * count + late * RATE)
        signal = tone(note.instrument, note.pitch, seconds) * amplitude(level)
        add_round(dry, start, signal)
        add_round(sent, start, signal * instrument.reverb)
    return dry + convolve_round(sent, room(piece.reverb_seconds))
