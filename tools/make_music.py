"""Synthesise Moonmatch's music into assets/music/, as seamless loops.

Needs numpy (`pip install numpy`) and oggenc and oggdec (Debian's vorbis-tools).
Name pieces as arguments to make only those. The notes are in music_score.py.
"""

import subprocess
import sys
from math import log10, tau
from pathlib import Path

import numpy as np
from music_notation import clashes
from music_score import PIECES
from music_synth import RATE, Signal, amplitude, render

OUT = Path(__file__).resolve().parent.parent / "assets" / "music"
LUFS = -21  # Quiet enough for the effects to sit on top.
CEILING = amplitude(-6.3)  # Encoding can add a little to a peak.
QUALITY = 4.5  # The six files must stay under 5 MB together.
CUTS_TO_TRY = 16

# The two filters of ITU-R BS.1770 at 48 kHz, each a numerator and a denominator.
K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)


def loudness(loop: Signal) -> float:
    """In LUFS. The standard's gate is left out, as the pad never falls silent."""
    spectrum = np.fft.rfft(loop)
    z = np.exp(1j * tau * np.fft.rfftfreq(loop.shape[1]))
    for numerator, denominator in K_WEIGHTING:
        spectrum *= np.polyval(numerator, z) / np.polyval(denominator, z)
    return 10 * log10(2 * np.mean(np.fft.irfft(spectrum) ** 2)) - 0.691


def master(loop: Signal) -> Signal:
    """Take out DC and rumble, and bring to LUFS as far as CEILING allows."""
    hertz = np.fft.rfftfreq(loop.shape[1], 1 / RATE)
    out: Signal = np.fft.irfft(np.fft.rfft(loop) * hertz**4 / (hertz**4 + 55**4))
    peak = float(np.abs(out).max())
    return out * min(amplitude(LUFS - loudness(out)), CEILING / peak)


def pipe(command: str, data: bytes) -> bytes:
    return subprocess.check_output(command.split(), input=data)


def encode(loop: Signal) -> bytes:
    samples = np.round(loop.T * 32767).astype("<i2").tobytes()
    # The serial number is random unless given, and would change every file each run.
    options = f"--quiet --raw --raw-rate={RATE} --quality={QUALITY} --serial=1"
    return pipe(f"oggenc {options} -", samples)


def seam_tick(ogg: bytes) -> float:
    """How sharply the decoded wave breaks where its end meets its start."""
    raw = pipe("oggdec --quiet --raw --output=- -", ogg)
    frames = np.frombuffer(raw, "<i2").reshape(-1, 2)
    joint = np.concatenate([frames[-4:], frames[:4]]).astype(np.float64)
    return float(np.abs(np.diff(joint, 3, axis=0)).max())


def encode_seamless(loop: Signal) -> bytes:
    """Vorbis errs differently at a file's two ends, which leaves a faint tick.

    So try several cuts and keep the smoothest. All are just before the first beat
    and near zero, so that playing from the start does not click either.
    """
    lead_in = np.abs(loop[:, -RATE // 10 :]).max(axis=0)
    cuts = np.argsort(lead_in, kind="stable")[:CUTS_TO_TRY]
    rolled = (np.roll(loop, len(lead_in) - cut, axis=1) for cut in cuts)
    return min(map(encode, rolled), key=seam_tick)


def main() -> None:
    OUT.mkdir(parents=True, exist_ok=True)
    for name in sys.argv[1:] or PIECES:
        if name not in PIECES:
            sys.exit(f"No piece is called {name}. There are: {', '.join(PIECES)}.")
        if found := clashes(PIECES[name]):
            sys.exit("\n".join(f"{name}: {a} clashes with {b}" for a, b in found))
        loop = master(render(PIECES[name]))
        (OUT / f"{name}.ogg").write_bytes(encode_seamless(loop))


if __name__ == "__main__":
    main()
