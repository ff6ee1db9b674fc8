"""Moonmatch's six pieces. music_notation.py explains how to read them.

All keep to the white keys, and the tunes rest mostly on C major pentatonic,
because the sound effects play those notes on top.
"""

from music_notation import Piece, Section

# The menu's tune, which the ending brings back: it asks, answers, climbs and settles.
QUESTION_CHORDS = "C | G/B | Am7 | Fadd9 | C/E | Dm7 | Gsus | G"
QUESTION = """E5 . . A5 G5 . | D5 . - | C5 . . E5 D5 . | A4 . - |
              G4 C5 D5 | F5 . . E5 C5 . | D5 | -"""
ANSWER_CHORDS = "C | G/B | Am7 | Em7 | F | Gsus | Cadd9 | C"
ANSWER = """E5 . . A5 G5 . | D5 . - | C5 . . E5 A5 . | G5 . - |
            A5 F5 C5 | D5 . . E5 D5 . | C5 | -"""
CLIMB_CHORDS = "Am | Em | F | C/E | Dm7 | Am7 | Fadd9 | Gsus . G"
CLIMB = """- E5 A5 | B5 . G5 | A5 . . C6 A5 . | G5 . - |
           - D5 F5 | G5 . E5 | C5 D5 A4 | D5 . -"""
SETTLE_CHORDS = "C | G/B | Am7 | Fadd9 | Dm7 | Gsus . G | C | Gsus"
SETTLE = """E5 . . A5 G5 . | D5 . - | C5 . . E5 D5 . | A4 . C5 |
            F5 . . E5 A4 . | D5 . B4 | C5 | -"""
UNDER_SETTLE = "G4 | . . - | E4 . G4 | F4 . - | A4 . F4 | G4 | E4 | -"

# A slow waltz in C major.
MENU = Piece(
    tempo=75,
    beats_in_bar=3,
    reverb_seconds=2.4,
    sections=(
        Section(
            -1.5, QUESTION_CHORDS, {"bell": QUESTION, "harp": "1 2 3", "bass": "0"}
        ),
        Section(
            -0.5, ANSWER_CHORDS, {"bell": ANSWER, "harp": "1 2 3 . 4 .", "bass": "0"}
        ),
        Section(
            0.5, CLIMB_CHORDS, {"kalimba": CLIMB, "harp": "1 2 3 4 3 2", "bass": "0"}
        ),
        Section(
            -1,
            SETTLE_CHORDS,
            {"bell": SETTLE, "flute": UNDER_SETTLE, "harp": "1 2 3", "bass": "0"},
        ),
    ),
)

# A stroll in C major, with a middle that leans to A minor.
STROLL_BASS = "0 . . 0 | 0"
LEVELS = Piece(
    tempo=88,
    beats_in_bar=4,
    reverb_seconds=1.9,
    sections=(
        Section(
            -0.5,
            "C | Am7 | Fadd9 | Gsus | C | Em7 | Dm7 | Gsus G",
            {
                "kalimba": """- G4 C5 D5 . G5 E5 . | . . - - D5 E5 C5 . | A4 . . - | - |
                    - G4 C5 D5 . G5 E5 . | . . - - G5 A5 E5 . | F5 . . C5 . . A4 . |
                    D5 . . -""",
                "harp": "1 . 3 2 . . 3 .",
                "bass": STROLL_BASS,
            },
        ),
        Section(
            0,
            "C | Am7 | Fadd9 | C/E | Dm7 | Gsus G | C | Cadd9",
            {
                "kalimba": """- G4 C5 D5 . G5 E5 . | . . - - E5 G5 C6 . | A5 . . - | - |
                    - A4 D5 E5 . A5 F5 . | D5 . . G4 . . D5 . | C5 | -""",
                "bell": "- | - | - | - G5 E5 C5 | - | - | - | - D5 E5 G5",
                "harp": "1 2 3 2 . 4 3 .",
                "bass": STROLL_BASS,
            },
        ),
        Section(
            -0.5,
            "Am | Em7 | Fmaj7 | C/G | Am | Fmaj7 | Dm7 | Gsus G",
            {
                "flute": """E5 . . C5 | D5 . B4 G4 | A4 . . C5 | G4 . . - |
                    E5 . . G5 | A5 . E5 C5 | D5 . C5 A4 | G4 . . -""",
                "harp": "1 3 4 3 | 1 2 3 -",
                "bass": "0",
            },
        ),
        Section(
            0.5,
            "C | Am7 | Fadd9 | C/E | Dm7 | Gsus G | C | Gsus",
            {
                "kalimba": """- G4 C5 D5 . G5 E5 . | . . - - D5 E5 C5 . | A4 . . - |
                    - - G4 C5 . E5 G5 . | A5 . . F5 . . C5 . | D5 . . E5 . . D5 . |
                    C5 | -""",
                "flute": "E4 | G4 | . F4 | G4 . . - | F4 A4 | G4 | E4 | -",
                "harp": "1 2 3 2 . 4 3 .",
                "bass": STROLL_BASS,
            },
        ),
    ),
)

# F Lydian: the G chord over a held F is what makes it float.
VOYAGE = Piece(
    tempo=69,
    beats_in_bar=4,
    reverb_seconds=3.2,
    sections=(
        Section(
            -1,
            "Fmaj7 | G/F | Fmaj7 | G/F | Am7 | Em7 | Dm7 | Gsus",
            {
                "bell": """A4 . . E5 . . G5 . | D5 . . - | A4 . . E5 . . A5 . |
                    G5 . D5 - | E5 . . C6 . . A5 . | G5 . E5 D5 | C5 . A4 C5 |
                    D5 . - -""",
                "harp": "1 2 4 1 2 4 3 . | 1 3 4 1 3 4 . .",
                "bass": "0",
            },
        ),
        Section(
            0.5,
            "Am | G | C/E | Fadd9 | Dm7 | Em7 | Fmaj7 | Gsus G",
            {
                "flute": """C5 . . E5 | D5 . G4 . | G4 C5 E5 G5 | A5 . . - |
                    F5 . . A5 | G5 . D5 . | E5 . C5 A4 | D5 . . -""",
                "glint": """- | - - - - D6 B5 G5 . | - | - - - - G5 C6 D6 . |
                    - | - - - - E6 D6 B5 . | - | - - - - - G5 D6 .""",
                "harp": "1 2 3 4 3 2 4 3",
                "bass": "0 . . 0",
            },
        ),
        Section(
            -0.5,
            "Fmaj7 | G/F | Fmaj7 | Em7 | Dm7 | Gsus | Cadd9 | C/G",
            {
                "bell": """A4 . . E5 . . G5 . | D5 . . - | A4 . . E5 . . C6 . |
                    B5 . G5 - | A5 . . F5 . . C5 . | D5 . G5 D5 | E5 | -""",
                "flute": "- | - G4 | A4 | G4 . . - | F4 A4 | G4 | . . . - | -",
                "glint": "- | - - - - G5 A5 D6 . | - | - | - | - | - | - E6 C6 G5",
                "harp": "1 2 4 1 2 4 3 . | 1 3 4 1 3 4 . .",
                "bass": "0",
            },
        ),
    ),
)

# A pentatonic tune in short breaths, with a bar of rest after each.
ZEN = Piece(
    tempo=54,
    beats_in_bar=4,
    reverb_seconds=3.6,
    sections=(
        Section(
            0,
            "Cadd9 | C6 | Fmaj7 | . | Am7 | Asus | Fadd9 | Gsus",
            {
                "bell": """G5 . D5 E5 | A4 . . - | C5 . G4 A4 | - |
                    G5 . D5 E5 | A5 . . - | G5 . C5 D5 | -""",
                "harp": "1 3 - - | - - 2 4 | 1 3 - - | - 1 2 3",
                "bass": "0",
            },
        ),
        Section(
            -1,
            "Am7 | Dsus | Am7 | Fmaj7 | Dm7 | Gsus",
            {
                "flute": "E4 G4 C5 . | A4 . . - | - | A4 C5 E5 . | D5 . . - | -",
                "glint": "- | - | - C6 G5 A5 | - | - | - D6 A5 G5",
                "harp": "1 - 3 -",
                "bass": "0",
            },
        ),
        Section(
            -0.5,
            "Cadd9 | C6 | Fmaj7 | Gsus | C | Gsus",
            {
                "bell": "G5 . D5 E5 | A4 . . - | C5 . G4 A4 | D5 . . E5 | C5 | -",
                "harp": "1 3 - - | - - 2 4 | 1 3 - - | 1 2 - - | 1 2 3 - | - 1 2 3",
                "bass": "0",
            },
        ),
    ),
)

# A minor over running eighths, accented 3 + 3 + 2 by the bass.
CHASE_CHORDS = "Am | . | Fmaj7 | . | Dm | . | Esus | Em"
CHASE = """A4 . E5 . - D5 E5 . | C5 . . A4 . . - - | A4 . E5 . - D5 E5 . | A5 . E5 - |
           F5 . D5 . - C5 D5 . | A5 . . F5 . . D5 . | E5 | -"""
CHASE_BACKING = {"pulse": "1 3 2 1 3 2 4 3", "thumb": "0 . - 0 . - 0 -"}
TIMED = Piece(
    tempo=126,
    beats_in_bar=4,
    reverb_seconds=1.4,
    sections=(
        Section(-0.5, CHASE_CHORDS, {"kalimba": CHASE, **CHASE_BACKING}),
        Section(
            0,
            "Am | . | Fmaj7 | . | Dm | Em7 | Asus | Am",
            {
                "kalimba": """A4 . E5 . - D5 E5 . | C5 . . A4 . . - - |
                    A4 . E5 . - G5 A5 . | C6 . A5 - | A5 . F5 . - E5 D5 . |
                    E5 . . B4 . . G4 . | A4 | -""",
                **CHASE_BACKING,
            },
        ),
        Section(
            -0.5,
            "Dm7 | . | Am | . | Fmaj7 | . | Esus | Em",
            {
                "bell": "D5 . . F5 | A5 D5 | E5 | - | C5 . . E5 | A5 C5 | B4 | -",
                "pulse": "1 1 3 1 1 3 1 2",
                "thumb": "0 0 0 0",
            },
        ),
        # The bass climbs a step a bar, and the tune with it.
        Section(
            0,
            "Dm | Em | F | G | Am | Fmaj7 | Esus | Em",
            {
                "kalimba": """A4 D5 - A4 F5 . D5 . | B4 E5 - B4 G5 . E5 . |
                    C5 F5 - C5 A5 . F5 . | D5 G5 - D5 B5 . G5 . |
                    C6 . . A5 . . E5 . | A5 . . E5 . . C5 . | B4 | -""",
                "flute": "F4 | G4 | A4 | B4 | C5 | A4 | . | G4 . . -",
                "pulse": "1 3 2 1 3 2 4 3",
                "thumb": "0 0 0 0 0 0 0 0",
            },
        ),
        Section(
            0,
            CHASE_CHORDS,
            {
                "kalimba": CHASE,
                "glint": "- | - - E6 A5 | - | - - - C6 | - | - | - - B5 A5 | G5 . E5 -",
                **CHASE_BACKING,
            },
        ),
    ),
)

# The menu's waltz, broader, with a second voice and bells in the tune's rests.
FULL_BACKING = {"harp": "1 2 3 4 3 2", "bass": "0"}
ENDING = Piece(
    tempo=72,
    beats_in_bar=3,
    reverb_seconds=2.8,
    sections=(
        Section(
            -1.5,
            QUESTION_CHORDS,
            {
                "bell": QUESTION,
                "flute": "G4 | . . - | E4 . G4 | F4 . - | E4 | A4 | G4 | - G4 B4",
                "cello": "E3 | D3 | E3 | F3 | G3 | F3 | D3 | .",
                **FULL_BACKING,
            },
        ),
        Section(
            -0.5,
            ANSWER_CHORDS,
            {
                "bell": ANSWER,
                "flute": "C5 | B4 . G4 | A4 . C5 | B4 . - | C5 . A4 | G4 | E4 | -",
                "glint": "- | - - - G5 B5 D6 | - | - - - B5 D6 E6 | - | - | - | G5 C6 E6",
                "cello": "E3 | D3 | E3 | G3 | F3 | D3 | E3 | .",
                **FULL_BACKING,
            },
        ),
        Section(
            0.5,
            CLIMB_CHORDS,
            {
                "bell": CLIMB,
                "flute": "C5 | E5 . B4 | C5 . F5 | E5 . C5 | A4 | C5 | A4 . F4 | G4 . -",
                "cello": "E3 | G3 | F3 | G3 | F3 | E3 | F3 | D3",
                **FULL_BACKING,
            },
        ),
        Section(
            -0.5,
            SETTLE_CHORDS,
            {
                "bell": SETTLE,
                "flute": UNDER_SETTLE,
                "glint": "- | - - - D6 B5 G5 | - | - | - | - | - - E6 C6 G5 . | D6 . -",
                "cello": "E3 | D3 | E3 | F3 | . | D3 | E3 | D3",
                **FULL_BACKING,
            },
        ),
    ),
)

PIECES = {
    "menu": MENU,
    "levels": LEVELS,
    "voyage": VOYAGE,
    "zen": ZEN,
    "timed": TIMED,
    "ending": ENDING,
}
