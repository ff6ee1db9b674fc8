"""The notation that music_score.py is written in, and its reading into notes.

A line is bars between `|`. A bar is shared equally among its words, so that
`C5 . . E5` in 4/4 is a dotted half note and a quarter. `.` holds and `-` rests.
A word is a pitch (C4 is middle C) or a digit, which picks that note of the current
chord: 0 is its bass. A line shorter than its section repeats.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

# Voiced so that the upper notes stay put or move by little from chord to chord.
CHORDS = {
    "C": "C3 G3 C4 E4 G4",
    "Cadd9": "C3 G3 D4 E4 G4",
    "C6": "C3 A3 C4 E4 G4",
    "C/E": "E2 G3 C4 E4 G4",
    "C/G": "G2 G3 C4 E4 G4",
    "Dm": "D2 A3 D4 F4 A4",
    "Dm7": "D2 A3 C4 F4 A4",
    "Dsus": "D3 A3 D4 E4 A4",
    "Em": "E2 G3 B3 E4 G4",
    "Em7": "E2 G3 B3 D4 G4",
    "Esus": "E2 A3 B3 E4 A4",
    "F": "F2 A3 C4 F4 A4",
    "Fadd9": "F2 A3 C4 F4 G4",
    "Fmaj7": "F2 A3 C4 E4 A4",
    "G": "G2 G3 B3 D4 G4",
    "Gsus": "G2 G3 C4 D4 G4",
    "G/B": "B2 G3 B3 D4 G4",
    "G/F": "F2 G3 B3 D4 G4",
    "Am": "A2 A3 C4 E4 A4",
    "Am7": "A2 G3 C4 E4 G4",
    "Asus": "A2 A3 D4 E4 A4",
}
PAD_VOICES = (1, 2, 3)
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


@dataclass(frozen=True)
class Section:
    level: float  # dB
    chords: str
    lines: Mapping[str, str]  # By instrument. The pad plays the chords unasked.


@dataclass(frozen=True)
class Piece:
    tempo: float
    beats_in_bar: int
    reverb_seconds: float
    sections: Sequence[Section]

    @property
    def bar_seconds(self) -> float:
        return self.beats_in_bar * 60 / self.tempo

    @property
    def bars(self) -> int:
        return sum(bar_count(section.chords) for section in self.sections)


@dataclass(frozen=True)
class Note:
    instrument: str
    pitch: int  # MIDI
    start: float  # In bars, as is the end.
    end: float
    level: float  # dB


def bar_count(line: str) -> int:
    return line.count("|") + 1


def midi(name: str) -> int:
    return SEMITONES[name[0]] + 12 * (int(name[1:]) + 1)


def spans(line: str, bars: int) -> list[tuple[float, float, str]]:
    """The start, end and word of all that sounds in `bars` bars of a line."""
    if bars % bar_count(line):
        raise ValueError(f"does not fit {bars} bars: {line}")
    out: list[tuple[float, float, str]] = []
    for bar, text in enumerate(line.split("|") * (bars // bar_count(line))):
        words = text.split()
        for i, word in enumerate(words):
            start, end = bar + i / len(words), bar + (i + 1) / len(words)
            if word == ".":
                start, _, word = out.pop()
            out.append((start, end, word))
    return [span for span in out if span[2] != "-"]


def chord_note(chord: str, voice: int) -> int:
    return midi(CHORDS[chord].split()[voice])


def section_notes(section: Section, first_bar: int) -> Iterator[Note]:
    bars = bar_count(section.chords)
    chords = spans(section.chords, bars)

    def note(instrument: str, pitch: int, start: float, end: float) -> Note:
        return Note(
            instrument, pitch, first_bar + start, first_bar + end, section.level
        )

    for voice in PAD_VOICES:
        held: list[Note] = []
        for start, end, chord in chords:
            sung = note("pad", chord_note(chord, voice), start, end)
            if held and held[-1].pitch == sung.pitch:
                sung = replace(sung, start=held.pop().start)
            held.append(sung)
        yield from held

    for instrument, line in section.lines.items():
        for start, end, word in spans(line, bars):
            if word.isdigit():
                _, change, chord = next(span for span in chords if start < span[1])
                # A broken chord rings on, as under a piano's pedal.
                if instrument == "harp":
                    end = min(change, start + 1)
                yield note(instrument, chord_note(chord, int(word)), start, end)
            else:
                yield note(instrument, midi(word), start, end)


def notes(piece: Piece) -> list[Note]:
    out: list[Note] = []
    bar = 0
    for section in piece.sections:
        out += section_notes(section, bar)
        bar += bar_count(section.chords)
    return out


def clashes(piece: Piece, longest_seconds: float = 0.3) -> list[tuple[Note, Note]]:
    """Pairs of notes held a minor second or a minor ninth apart."""
    return [
        (a, b)
        for a, b in combinations(notes(piece), 2)
        if abs(a.pitch - b.pitch) in (1, 13)
        and (min(a.end, b.end) - max(a.start, b.start)) * piece.bar_seconds
        > longest_seconds
    ]
