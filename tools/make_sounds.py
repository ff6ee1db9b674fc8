"""Synthesise Moonmatch's sound effects into assets/sounds/.

Notes come from C major pentatonic, so that overlapping sounds agree.
"""

import random
import struct
import wave
from collections.abc import Sequence
from itertools import accumulate
from math import exp, pi, sin, sqrt, tau
from pathlib import Path

Signal = list[float]
# Each partial is a frequency ratio and an amplitude.
Timbre = Sequence[tuple[float, float]]

OUT = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 44_100
CEILING = 0.49  # Under -6 dBFS, because several sounds play at once.

GLASS: Timbre = ((1, 1), (2, 0.3), (3, 0.1), (5.4, 0.05))
WARM: Timbre = ((1, 1), (1.004, 0.3), (2, 0.35), (3, 0.08))
WOOD: Timbre = ((1, 1), (2.57, 0.6), (4.1, 0.3))
METAL: Timbre = ((1, 1), (1.51, 0.7), (2.76, 0.6), (4.07, 0.4), (5.4, 0.25))
# Strong overtones imply the bass that laptop speakers cannot play.
THUD: Timbre = ((1, 1), (2, 0.7), (3, 0.55), (4, 0.4), (6, 0.25))


def note(step: int) -> float:
    """Frequency of a scale step: 0 is middle C, and 5 steps make an octave."""
    octave, degree = divmod(step, 5)
    return 261.626 * 2 ** (octave + (0, 2, 4, 7, 9)[degree] / 12)


def tone(step: int, seconds: float, timbre: Timbre = GLASS, bend: float = 1) -> Signal:
    """A struck note that slides into tune from `bend` times its pitch."""
    count = round(seconds * RATE)
    out = [0.0] * count
    for ratio, level in timbre:
        speed = tau * note(step) * ratio / RATE
        if speed * max(bend, 1) >= pi:  # It would alias.
            continue
        phase = 0.0
        for i in range(count):
            x = i / count
            phase += speed * bend ** exp(-14 * x)
            # High partials die first, as in a real bell.
            decay = exp(-3.5 * sqrt(ratio) * x) * (1 - x)
            out[i] += level * decay * min(1, i / (0.002 * RATE)) * sin(phase)
    return out


def noise(seconds: float, start: float, end: float, swell: bool = False) -> Signal:
    """Noise in a band sweeping from `start` to `end` Hz: a burst, or a swell."""
    rng = random.Random(round(start + end))
    count = round(seconds * RATE)
    low = band = smooth = 0.0
    out: Signal = []
    for i in range(count):
        x = i / count
        cutoff = 2 * sin(pi * start * (end / start) ** x / RATE)
        low += cutoff * band
        band += cutoff * (2 * rng.random() - 1 - low - 0.5 * band)
        smooth += cutoff * (band - smooth)  # A second filter takes off the hiss.
        out.append(smooth * (sin(pi * x) ** 2 if swell else exp(-4 * x) * (1 - x)))
    peak = max(map(abs, out))
    return [sample / peak for sample in out]


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Sum layers, each a start time in seconds, a gain and a signal."""
    out = [0.0] * max(round(at * RATE) + len(signal) for at, _, signal in layers)
    for at, gain, signal in layers:
        for i, sample in enumerate(signal, round(at * RATE)):
            out[i] += gain * sample
    return out


def run(
    steps: Sequence[int], gap: float, ring: float, timbre: Timbre = GLASS
) -> Signal:
    """Notes `gap` seconds apart, each ringing for `ring` seconds."""
    return mix(*((i * gap, 1, tone(s, ring, timbre)) for i, s in enumerate(steps)))


def master(signal: Signal, loudness: float) -> Signal:
    """Bring the loudest 50 ms to `loudness` dBFS RMS, as far as CEILING allows."""
    count = len(signal)
    # Fading both ends to zero prevents clicks.
    fade = [
        min(1, i / (0.001 * RATE), (count - 1 - i) / (0.01 * RATE))
        for i in range(count)
    ]
    # The offset is removed under the fade, so that the ends stay at zero.
    offset = sum(s * f for s, f in zip(signal, fade, strict=True)) / sum(fade)
    out = [(s - offset) * f for s, f in zip(signal, fade, strict=True)]
    window = min(count, RATE // 20)
    energy = [0.0, *accumulate(s * s for s in out)]
    loudest = max(energy[i + window] - energy[i] for i in range(count - window + 1))
    gain = 10 ** (loudness / 20) / sqrt(loudest / window)
    gain = min(gain, CEILING / max(map(abs, out)))
    return [s * gain for s in out]


def sounds() -> dict[str, tuple[float, Signal]]:
    """Each sound's loudness and signal. The more often it plays, the quieter."""
    swap = noise(0.18, 450, 1500, swell=True)
    # Low enough to stay mellow when a cascade plays it an octave up.
    match = mix((0, 1, tone(5, 0.42)), (0, 0.6, tone(5, 0.06, WARM, bend=0.5)))
    line = mix((0, 1, tone(8, 0.45, bend=4)), (0, 0.6, noise(0.4, 5000, 900)))
    bomb = mix((0, 0.6, tone(-9, 0.85, THUD, bend=2.5)), (0, 2, noise(0.8, 900, 200)))
    prism = mix(
        (0, 1, run(range(5, 18), 0.04, 0.45)),
        (0, 0.3, noise(0.8, 1500, 6000, swell=True)),
    )
    ice = mix(
        (0, 1, noise(0.04, 5500, 3000)),
        (0.03, 0.8, noise(0.12, 4000, 2500)),
        (0.02, 0.2, run((18, 16, 19, 15), 0.03, 0.16)),
    )
    crate = mix(
        (0, 1, tone(-1, 0.14, WOOD)),
        (0, 1.3, noise(0.2, 1800, 600)),
        (0.05, 0.45, run((2, 0, 3), 0.045, 0.1, WOOD)),
    )
    chain = mix(
        (0, 2, noise(0.03, 4500, 2500)), (0, 0.7, run((11, 13), 0.05, 0.27, METAL))
    )
    boulder = mix(
        (0, 1, tone(-7, 0.3, THUD, bend=1.6)),
        (0, 0.7, tone(-3, 0.1, WOOD)),
        (0, 1.6, noise(0.14, 1400, 350)),
        # The crumble: unevenly spaced, or it would sound like a machine.
        *(
            (at, 0.9 - 1.6 * at, noise(0.11, 2000 - 2500 * at, 500))
            for at in (0.08, 0.13, 0.21, 0.25, 0.32, 0.41)
        ),
    )
    stone = mix(
        (0, 1, tone(-2, 0.09, THUD, bend=1.3)),
        (0, 0.9, noise(0.025, 3600, 2000)),
        (0, 0.3, tone(9, 0.16, METAL)),
    )
    geode = mix(
        (0, 1, tone(-4, 0.12, THUD, bend=1.5)),
        (0, 1.5, noise(0.1, 2400, 700)),
        # The crystals spill out after the shell has cracked.
        (0.05, 0.4, run((14, 12, 15, 13), 0.04, 0.2)),
    )
    release = mix(
        (0.06, 0.8, tone(5, 0.08, WARM, bend=0.5)), (0.11, 1, run((9, 12), 0.06, 0.3))
    )
    way_out = mix(
        (0, 0.7, noise(0.34, 600, 3400, swell=True)),
        (0.14, 0.5, run((12, 15), 0.08, 0.35)),
    )
    relic = mix(
        (0, 1, run((5, 8, 10, 12, 13), 0.07, 0.45, WARM)),
        (0.35, 0.8, run((10, 15), 0.01, 0.55)),
        (0.35, 0.15, tone(10, 0.5, METAL)),
    )
    moonlight = mix(
        (0, 1, run((13, 15, 17), 0.035, 0.2, WARM)),
        (0, 0.25, noise(0.24, 3000, 5500, swell=True)),
    )
    portal = mix(
        (0, 1, noise(0.26, 1400, 350, swell=True)),
        (0.06, 0.2, tone(3, 0.2, WARM, bend=2)),
    )
    pawl = mix((0, 1, noise(0.025, 2800, 1400)), (0, 0.5, tone(2, 0.04, WOOD)))
    belt = mix(
        *((i * 0.048, 0.6 if i % 2 else 1, pawl) for i in range(6)),
        (0.288, 0.7, tone(-2, 0.06, WOOD)),
    )
    shuffle = mix(
        *(
            (i * 0.045, sin(pi * (i + 1) / 13), noise(0.06, 1200 + 130 * i, 900))
            for i in range(12)
        )
    )
    levelup = mix(
        (0, 1, run((5, 7, 8, 10), 0.09, 0.5)),
        (0.38, 0.7, run((3, 10, 12), 0.01, 0.8, WARM)),
    )
    win = mix(
        (0, 1, run((3, 5, 7, 8, 7, 9), 0.12, 0.5)),
        (0.76, 0.7, run((0, 3, 7, 10), 0.015, 1.1, WARM)),
        (0.9, 0.25, run((12, 13, 15), 0.1, 0.6)),
    )
    lose = mix(
        (0, 1, run((7, 6, 5), 0.22, 0.6, WARM)),
        (0.68, 0.7, run((-1, 2, 4), 0.02, 0.9, WARM)),
    )
    charge = mix(
        # Each note is louder than the last, so that it leads into the prism's burst.
        *((i * 0.03, 0.25 + 0.075 * i, tone(7 + i, 0.1, WARM)) for i in range(11)),
        (0.08, 0.3, noise(0.32, 1200, 5000, swell=True)),
    )
    collect = mix((0, 1, tone(13, 0.09)), (0, 0.4, tone(8, 0.02, WOOD)))
    comet = mix(
        (0, 1, noise(0.25, 3200, 600, swell=True)),
        (0.04, 0.15, tone(8, 0.21, WARM, bend=2)),
    )
    return {
        "select": (-24, tone(8, 0.14)),
        "cursor": (-36, tone(10, 0.045, WOOD)),
        "swap": (-27, swap),
        "error": (-23, run((-3, -4), 0.12, 0.17, THUD)),
        "match": (-19, match),
        "land": (-35, tone(0, 0.06, WOOD, bend=1.4)),
        "special": (-18, run((8, 10, 12, 13), 0.05, 0.45)),
        "line": (-18, line),
        "bomb": (-14, bomb),
        "prism": (-17, prism),
        "charge": (-23, charge),
        "turn": (-29, tone(12, 0.07, bend=0.9)),
        "collect": (-32, collect),
        "comet": (-27, comet),
        "ice": (-24, ice),
        "crate": (-21, crate),
        "chain": (-23, chain),
        "moonstone": (-17, run((0, 3, 7, 10), 0.06, 0.7, WARM)),
        "boulder": (-18, boulder),
        "stone": (-26, stone),
        "geode": (-21, geode),
        "release": (-21, release),
        "exit": (-26, way_out),
        "relic": (-17, relic),
        "moonlight": (-30, moonlight),
        "portal": (-30, portal),
        "belt": (-32, belt),
        "spawn": (-26, tone(7, 0.09, WARM, bend=0.4)),
        "shuffle": (-25, shuffle),
        "hint": (-29, run((12, 14, 13), 0.09, 0.32)),
        "click": (-27, tone(6, 0.06, WOOD)),
        "tick": (-24, tone(9, 0.08, WOOD)),
        "star": (-18, run((10, 13, 15), 0.02, 0.55)),
        "levelup": (-16, levelup),
        "win": (-15, win),
        "lose": (-19, lose),
    }


def main() -> None:
    OUT.mkdir(parents=True, exist_ok=True)
    for name, (loudness, signal) in sounds().items():
        samples = [round(s * 32767) for s in master(signal, loudness)]
        with wave.open(str(OUT / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            # Native order: the wave module swaps bytes where it must.
            file.writeframes(struct.pack(f"={len(samples)}h", *samples))


if __name__ == "__main__":
    main()
