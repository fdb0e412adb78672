"""Measures a checkpoint on damaged crops of the validation pages: symbols found, and answers right."""

import argparse
from pathlib import Path

import numpy as np
import torch

from crops import HEIGHT, SIDE_MARGIN_PX, SPACE_PX, WIDTH, draw_batch
from export import Finder, load_network
from network import STRIDE
from pages import NOT_ASKED, Pages
from vocabulary import Vocabulary

# The score at which the decoder takes a symbol for real.
MIN_SCORE = 0.3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--crops", type=int, default=1000)
    options = parser.parse_args()

    vocabulary = Vocabulary.read(options.data)
    network, _ = load_network(options.checkpoint, vocabulary)
    finder = Finder(network, vocabulary.sizes)
    pages = Pages(options.data / "validation", vocabulary)
    rng = np.random.default_rng(0)
    # For each kind: true symbols, those found, finds, and those that were true. For each question: asked and right.
    counts = torch.zeros(len(vocabulary.kinds), 4)
    answers = torch.zeros(len(vocabulary.sizes), 2)

    for _ in range(options.crops):
        batch = draw_batch(pages, 1, rng)
        with torch.no_grad():
            rows = finder(batch.ink)
        rows = rows[rows[:, 3] > MIN_SCORE]
        places = (batch.peaks[:, [3, 2]] + 0.5 + batch.offsets) * STRIDE
        matches = (torch.cdist(places, rows[:, 1:3]) < SPACE_PX / 2) & (batch.peaks[:, 1:2] == rows[:, 0])
        for index, kind in enumerate(batch.peaks[:, 1]):
            if (batch.answers[index] == NOT_ASKED).all():
                continue
            counts[kind, :2] += torch.tensor([1, bool(matches[index].any())])
            for row in rows[matches[index]][:1]:
                given = torch.stack([part.argmax() for part in row[4:].split(vocabulary.sizes)])
                answers += torch.stack([batch.answers[index] != NOT_ASKED, batch.answers[index] == given], 1)
        for row, is_true in zip(rows, matches.any(0), strict=True):
            if min(row[1], row[2], WIDTH - row[1], HEIGHT - row[2]) > SIDE_MARGIN_PX:
                counts[int(row[0]), 2:] += torch.tensor([1, bool(is_true)])

    for name, (true, found, finds, right) in zip(vocabulary.kinds, counts.tolist(), strict=True):
        print(f"{name:18} precision {right / max(1, finds):.3f}  recall {found / max(1, true):.3f}  of {true:.0f}")
    for name, (asked, right) in zip(vocabulary.questions, answers.tolist(), strict=True):
        print(f"{name:18} right {right / max(1, asked):.3f}  of {asked:.0f}")


if __name__ == "__main__":
    main()
