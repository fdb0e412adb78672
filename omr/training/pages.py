"""Generated pages and their labels, as arrays."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from vocabulary import Vocabulary

NOT_ASKED = -1
# How strongly a symbol draws crops towards it. The plentiful kinds come along anyway.
PULL = {"tip": 0.0, "accidental": 0.5, "clef": 2.5, "digit": 1.5, "ending": 6.0, "tuplet": 3.0, "rest": 2.0}


@dataclass(frozen=True)
class Page:
    ink: Image.Image
    kinds: NDArray[np.int64]
    points: NDArray[np.float64]
    # Top and bottom of what must be in view to answer for the symbol.
    reach: NDArray[np.float64]
    answers: NDArray[np.int64]
    pull: NDArray[np.float64]


class Pages:
    """Keeps every page of a folder in memory (about 3 MB each), and notices new ones."""

    def __init__(self, folder: Path, vocabulary: Vocabulary) -> None:
        self.folder = folder
        self.vocabulary = vocabulary
        self.seen: set[Path] = set()
        self.items: list[Page] = []
        self.refresh()

    def refresh(self) -> None:
        for file in sorted(set(self.folder.glob("*.json")) - self.seen):
            try:
                labels = json.loads(file.read_text())
            except json.JSONDecodeError:
                continue  # The generator is still writing it.
            self.seen.add(file)
            if any(label["kind"] == "head" for label in labels):
                self.items.append(self.read_page(file, labels))

    def read_page(self, file: Path, labels: list[dict]) -> Page:
        questions = self.vocabulary.questions
        asked = [label | {f"{label['kind']} glyph": label["glyph"]} for label in labels]
        pull = np.array([PULL.get(label["kind"], 1.0) for label in labels])
        return Page(
            ink=ImageOps.invert(Image.open(file.with_suffix(".png")).convert("L")),
            kinds=np.array([self.vocabulary.kinds.index(label["kind"]) for label in labels]),
            points=np.array([(label["x"], label["y"]) for label in labels]),
            reach=np.array([[pick([label["y"], *label["reach"]]) for pick in (min, max)] for label in labels]),
            answers=np.array(
                [
                    [options.index(label[name]) if name in label else NOT_ASKED for name, options in questions.items()]
                    for label in asked
                ]
            ),
            pull=pull / pull.sum(),
        )
