"""The kept samples of each stored document, with one for each version. They are never changed."""

import json
from pathlib import Path

TESTS = Path(__file__).parents[1]
SAMPLES = {
    "mathgames saved game": [
        "minus_plusus/samples/race_v1.json",
        "minus_plusus/samples/with_an_undo_v2.json",
    ],
    "mathgames practice": ["practice/practice_v1.json"],
    "mathgames journal": ["practice/journal_v1.json"],
    "mathgames lesson": ["pupils/samples/notebooks/work/sums - v1.json"],
    "mathgames drafts": ["pupils/samples/notebooks/work/.mathgames-drafts"],
    "mathgames pupils": ["pupils/samples/mathgames-pupils.json"],
    "mathgames box": ["forms/samples/box_v1.json"],
    "mathgames methods": ["forms/samples/methods_v1.json"],
    "mathgames assignment": ["marking/samples/v1/assignment.json"],
    "mathgames homework": ["homework/sheet_v1.json"],
    "mathgames answers": ["marking/samples/v1/handins/zoe.json"],
}


def samples_of(document):
    return [json.loads((TESTS / path).read_bytes()) for path in SAMPLES[document.format]]
