"""Draws training batches: stretched, damaged crops with their heat maps and answers."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image
from torch import Tensor

from damage import damage
from network import STRIDE
from pages import NOT_ASKED, Page, Pages

# The recogniser scales every page to this staff space.
SPACE_PX = 11.0
WIDTH, HEIGHT = 224, 192
# Nearer to the side than this, a symbol's accidental, dot or flag may be cut off.
SIDE_MARGIN_PX = 14
SIGMA_CELLS = 0.6


@dataclass(frozen=True)
class Batch:
    ink: Tensor
    heat: Tensor
    peaks: Tensor
    offsets: Tensor
    answers: Tensor


def draw_batch(pages: Pages, size: int, rng: np.random.Generator) -> Batch:
    vocabulary = pages.vocabulary
    heat = np.zeros((size, len(vocabulary.kinds), HEIGHT // STRIDE, WIDTH // STRIDE), np.float32)
    inks, peaks, offsets, answers = [], [], [], []
    for picture in range(size):
        page, focus = pages.draw(rng)
        to_page = choose_view(page, focus, vocabulary.render_space_px, rng)
        fine = vocabulary.render_space_px / SPACE_PX
        affine = (to_page[:2] / [fine, fine, 1]).flatten().tolist()
        crop = page.ink.transform(
            (round(WIDTH * fine), round(HEIGHT * fine)), Image.Transform.AFFINE, affine, Image.Resampling.BILINEAR
        )
        inks.append(damage(crop, (WIDTH, HEIGHT), rng))

        to_crop = np.linalg.inv(to_page)
        points = page.points @ to_crop[:2, :2].T + to_crop[:2, 2]
        x, y = points.T
        inside = (x >= 0) & (x < WIDTH) & (y >= 0) & (y < HEIGHT)
        mark_peaks(heat[picture], page.kinds[inside], points[inside] / STRIDE)

        reach = y[:, None] + (page.reach - page.points[:, 1:]) * to_crop[1, 1]
        is_whole = (x > SIDE_MARGIN_PX) & (x < WIDTH - SIDE_MARGIN_PX) & (reach[:, 0] > 4) & (reach[:, 1] < HEIGHT - 4)
        exact = points[inside] / STRIDE
        # A predicted peak is sometimes one cell off, so the reader practises there too.
        cells = (
            (exact + rng.uniform(-0.25, 0.25, exact.shape))
            .astype(np.int64)
            .clip(0, [WIDTH // STRIDE - 1, HEIGHT // STRIDE - 1])
        )
        peaks.append(np.column_stack([np.full(len(cells), picture), page.kinds[inside], cells[:, 1], cells[:, 0]]))
        offsets.append((exact - cells - 0.5).astype(np.float32))
        answers.append(np.where(is_whole[inside, None], page.answers[inside], NOT_ASKED))

    ink = torch.from_numpy(np.stack(inks)[:, None]).contiguous(memory_format=torch.channels_last)
    return Batch(
        ink, torch.from_numpy(heat), *(torch.from_numpy(np.concatenate(part)) for part in (peaks, offsets, answers))
    )


def choose_view(page: Page, focus: int, render_space_px: float, rng: np.random.Generator) -> NDArray[np.float64]:
    """A 3x3 matrix from crop pixels to page pixels."""
    # One crop in seven stands for a staff smaller or larger than the page's usual ones.
    space = SPACE_PX * (rng.uniform(0.68, 1.3) if rng.random() < 0.14 else rng.uniform(0.92, 1.08))
    slope, slant = rng.normal(0, [0.012, 0.022]) * (rng.random() < 0.6)
    linear = np.array([[rng.uniform(0.88, 1.18), slant], [slope, 1]]) * render_space_px / space
    if rng.random() < 0.04:
        centre = rng.uniform(0, 1, 2) * page.ink.size
    else:
        centre = page.points[focus] + linear @ (rng.uniform(-1, 1, 2) * [0.38 * WIDTH, 0.25 * HEIGHT])
    origin = centre - linear @ [WIDTH / 2, HEIGHT / 2]
    return np.vstack([np.column_stack([linear, origin]), [0, 0, 1]])


def mark_peaks(heat: NDArray[np.float32], kinds: NDArray[np.int64], cells: NDArray[np.float64]) -> None:
    """1 in each symbol's own cell, falling off around its exact place."""
    whole = cells.astype(np.int64)
    for step in np.ndindex(3, 3):
        near = (whole + step - 1).clip(0, [heat.shape[2] - 1, heat.shape[1] - 1])
        closeness = np.exp(-((near + 0.5 - cells) ** 2).sum(1) / (2 * SIGMA_CELLS**2))
        np.maximum.at(heat, (kinds, near[:, 1], near[:, 0]), (0.99 * closeness).astype(np.float32))
    heat[kinds, whole[:, 1], whole[:, 0]] = 1
