"""Generated pages and their labels, as arrays."""

import json
import zlib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ink import Grey
from vocabulary import Vocabulary

NOT_ASKED = -1
# A kind of symbol that is 100 times rarer is chosen 16 times as often.
RARITY_POWER = 0.6
# A wrong note matters more than a wrong accent.
IMPORTANCE = {"tip": 0.0, "dot": 0.0, "mark": 0.35, "barline": 0.6, "digit": 0.5, "head": 1.5, "rest": 1.5}
WIDE_LEDGER_SHARE = 0.35
# In staff spaces from a clef's line: as far as its small 8 may be.
CLEF_REACH = np.array([-4.5, 3.8])


@dataclass(frozen=True)
class Page:
    ink: Grey
    kinds: NDArray[np.int64]
    points: NDArray[np.float64]
    # Top and bottom of what must be in view to answer for the symbol.
    reach: NDArray[np.float64]
    answers: NDArray[np.int64]
    # What each symbol is, finely enough to tell the rare from the common.
    sorts: list[tuple[str, ...]]


class Pages:
    """Keeps the pages of a folder in memory (about 3 MB each), and notices new ones. `share` is which of how many."""

    def __init__(self, folder: Path, vocabulary: Vocabulary, share: tuple[int, int] = (0, 1)) -> None:
        self.share = share
        self.folder = folder
        self.vocabulary = vocabulary
        self.seen: set[Path] = set()
        self.items: list[Page] = []
        self.rng = np.random.default_rng()
        self.refresh()

    def draw(self, rng: np.random.Generator) -> tuple[Page, int]:
        """A page and one symbol on it, with rare symbols favoured."""
        page, symbol = self.places[np.searchsorted(self.pull, rng.uniform(0, self.pull[-1]))]
        return self.items[page], int(symbol)

    def refresh(self) -> None:
        own, shares = self.share
        files = {file for file in self.folder.glob("*.json") if zlib.crc32(file.name.encode()) % shares == own}
        if files and files <= self.seen:
            return
        for file in sorted(files - self.seen):
            try:
                labels = json.loads(file.read_text())
            except json.JSONDecodeError:
                continue  # The generator is still writing it.
            self.seen.add(file)
            if any(label["kind"] == "head" for label in labels):
                self.items.append(self.read_page(file, labels))
        if not self.items:
            raise ValueError(f"{self.folder} has too few pages for {shares} process(es) to draw crops from")
        sorts = [sort for page in self.items for sort in page.sorts]
        pull = {
            sort: IMPORTANCE.get(sort[0], 1) * (count + 50) ** -RARITY_POWER for sort, count in Counter(sorts).items()
        }
        self.pull = np.cumsum([pull[sort] for sort in sorts])
        self.places = np.array(
            [(index, symbol) for index, page in enumerate(self.items) for symbol in range(len(page.sorts))]
        )

    def read_page(self, file: Path, labels: list[dict[str, Any]]) -> Page:
        questions = self.vocabulary.questions
        asked = [label | {f"{label['kind']} glyph": label["glyph"]} for label in labels]
        ink = ~np.asarray(cv2.imread(str(file.with_suffix(".png")), cv2.IMREAD_GRAYSCALE), np.uint8)
        points = np.array([(label["x"], label["y"]) for label in labels], dtype=np.float64)
        reach = np.array(
            [[pick([label["y"], *label.get("reach", [])]) for pick in (min, max)] for label in labels], np.float64
        )
        reach += (
            np.array([label["kind"] == "clef" for label in labels])[:, None]
            * CLEF_REACH
            * self.vocabulary.render_space_px
        )
        middles = np.unique([label["y"] for label in labels if label["kind"] == "barline"])
        if len(middles) > 0 and self.rng.random() < WIDE_LEDGER_SHARE:
            ink, heights = widen_ledgers(ink, middles, self.vocabulary.render_space_px, self.rng.uniform(1.05, 1.3))
            points[:, 1], reach = (np.interp(y, np.arange(len(heights)), heights) for y in (points[:, 1], reach))
        answers = [
            [options.index(label[name]) if name in label else NOT_ASKED for name, options in questions.items()]
            for label in asked
        ]
        kinds = np.array([self.vocabulary.kinds.index(label["kind"]) for label in labels])
        return Page(ink, kinds, points, reach, np.array(answers, np.int64), [sort_of(label) for label in labels])


def sort_of(label: dict[str, Any]) -> tuple[str, ...]:
    if label["kind"] != "head":
        return label["kind"], label["glyph"], label.get("dots", "")
    is_shared = "none" not in (label["up"], label["down"])
    flags = min(label["up"], label["down"])
    return "head", label["glyph"], "shared" if is_shared else label["small"] + flags, label["dots"], label["flipped"]


def widen_ledgers(
    ink: Grey, middles: NDArray[np.float64], space: float, stretch: float
) -> tuple[Grey, NDArray[np.float64]]:
    """Hand engravers set ledger lines further apart than staff lines. Returns the page and each row's new height."""
    distance = np.abs(np.arange(len(ink))[:, None] + 0.5 - middles).min(1) / space
    heights = np.concatenate([[0], np.cumsum(np.where((distance > 2.1) & (distance < 7), stretch, 1))])
    source = np.interp(np.arange(int(heights[-1])) + 0.5, heights, np.arange(len(heights))) - 0.5
    columns, rows = np.meshgrid(np.arange(ink.shape[1], dtype=np.float32), source.astype(np.float32))
    return np.asarray(cv2.remap(ink, columns, rows, cv2.INTER_LINEAR), np.uint8), heights
