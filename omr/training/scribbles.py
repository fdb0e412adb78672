"""What owners leave on a page: pencil, dirt and folds."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ink import Grey, Ink, as_ink, blur, noise, size_of

REMARKS = ["1", "2", "3", "4", "5", "V", "x", "+", "!", "//", "rit", "slow", "look up", "breathe", "tutti", "Alt"]


def pencil(size: tuple[int, int], rng: np.random.Generator) -> Ink:
    """Wandering strokes, rings, slashes and remarks, and specks of dirt."""
    marks = np.zeros(size[::-1], np.uint8)
    for _ in range(rng.integers(0, 4)):
        place = rng.uniform(0, 1, 2) * size
        shade, width = int(rng.integers(60, 230 if rng.random() < 0.25 else 170)), int(rng.integers(1, 3))
        if rng.random() < 0.3:
            remark(marks, place, shade, rng)
        else:
            cv2.polylines(marks, [(place + stroke(rng)).astype(np.int32)], False, shade, width)
    for x, y in rng.uniform(0, 1, (rng.integers(0, 25), 2)) * size:
        marks[int(y) : int(y + rng.uniform(1, 3)), int(x) : int(x + rng.uniform(1, 3))] = rng.integers(100, 255)
    return blur(as_ink(marks), 0.5)


def stroke(rng: np.random.Generator) -> NDArray[np.float64]:
    """A wandering line, a ring or a slash."""
    turn, waver, steps, pace = [(0, 0.5, 14, 5), (0.3, 0.07, 24, rng.uniform(3, 9)), (0, 0.05, 10, 5)][rng.integers(3)]
    heading = np.cumsum(rng.normal(turn, waver, steps)) + rng.uniform(0, 2 * np.pi)
    return np.asarray(np.cumsum(pace * np.stack([np.cos(heading), np.sin(heading)], 1), 0))


def remark(marks: Grey, place: NDArray[np.float64], shade: int, rng: np.random.Generator) -> None:
    words = REMARKS[rng.integers(len(REMARKS))]
    corner = (int(place[0]), int(place[1]))
    cv2.putText(marks, words, corner, cv2.FONT_HERSHEY_SCRIPT_SIMPLEX, rng.uniform(0.5, 1.1), shade)


def crease(ink: Ink, rng: np.random.Generator) -> Ink:
    """A fold, which casts a shadow or has rubbed the ink off."""
    size = size_of(ink)
    heading = rng.integers(2) * np.pi / 2 + rng.normal(0, 0.08)
    ends = rng.uniform(0, 1, 2) * size + np.outer([-1, 1], [np.cos(heading), np.sin(heading)]) * sum(size)
    line = np.zeros(ink.shape, np.float32)
    cv2.polylines(line, [ends.astype(np.int32)], False, 1, int(rng.integers(1, 3)))
    fold = (blur(line, rng.uniform(0.5, 1.5)) * (1 + noise(size, 8, rng) * np.float32(0.3))).clip(0, 1)
    return np.maximum(ink, fold * np.float32(rng.uniform(0.2, 0.6))) if rng.random() < 0.6 else ink * (1 - fold)
