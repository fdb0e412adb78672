"""Draws training batches: stretched, damaged crops with their symbols and answers."""

from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from damage import damage
from ink import Ink, as_grey, as_ink, noise
from network import STRIDE
from pages import NOT_ASKED, Page, Pages

# The recogniser scales every page to this staff space.
SPACE_PX = 11.0
WIDTH, HEIGHT = 224, 192
# Nearer to the side than this, a symbol's accidental, dot or flag may be cut off.
SIDE_MARGIN_PX = 14
WRINKLED_SHARE = 0.3


class Batch(NamedTuple):
    grey: Tensor
    # For each symbol: picture, kind, row and column.
    peaks: Tensor
    offsets: Tensor
    answers: Tensor

    @property
    def ink(self) -> Tensor:
        return (self.grey[:, None] / 255).contiguous(memory_format=torch.channels_last)

    def to(self, device: str) -> "Batch":
        return Batch(*(part.to(device, non_blocking=True) for part in self))


def draw_batch(pages: Pages, size: int, rng: np.random.Generator) -> Batch:
    render_space_px = pages.vocabulary.render_space_px
    greys, peaks, offsets, answers = [], [], [], []
    for picture in range(size):
        page, focus = pages.draw(rng)
        to_page = choose_view(page, focus, render_space_px, rng)
        to_crop = np.linalg.inv(to_page)
        crop = cut(page, to_page, render_space_px / SPACE_PX)
        points = page.points @ to_crop[:2, :2].T + to_crop[:2, 2]
        if rng.random() < WRINKLED_SHARE:
            crop, points = wrinkle(crop, points, rng)
        greys.append(as_grey(damage(crop, (WIDTH, HEIGHT), rng)))

        x, y = points.T
        inside = (x >= 0) & (x < WIDTH) & (y >= 0) & (y < HEIGHT)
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

    return Batch(
        torch.from_numpy(np.stack(greys)),
        *(torch.from_numpy(np.concatenate(part)) for part in (peaks, offsets, answers)),
    )


def choose_view(page: Page, focus: int, render_space_px: float, rng: np.random.Generator) -> NDArray[np.float64]:
    """A 3x3 matrix from crop pixels to page pixels."""
    # One crop in seven stands for a staff smaller or larger than the page's usual ones.
    space = SPACE_PX * (rng.uniform(0.68, 1.3) if rng.random() < 0.14 else rng.uniform(0.92, 1.08))
    slope, slant = rng.normal(0, [0.012, 0.022]) * (rng.random() < 0.6)
    linear = np.array([[rng.uniform(0.88, 1.18), slant], [slope, 1]]) * render_space_px / space
    if rng.random() < 0.04:
        centre = rng.uniform(0, 1, 2) * page.ink.shape[::-1]
    else:
        centre = page.points[focus] + linear @ (rng.uniform(-1, 1, 2) * [0.38 * WIDTH, 0.25 * HEIGHT])
    origin = centre - linear @ [WIDTH / 2, HEIGHT / 2]
    return np.vstack([np.column_stack([linear, origin]), [0, 0, 1]])


def cut(page: Page, to_page: NDArray[np.float64], fineness: float) -> Ink:
    """The view, with `fineness` pixels to one of the crop's."""
    affine = to_page[:2] / [fineness, fineness, 1]
    # OpenCV counts from the middle of the first pixel, and the labels from its corner.
    affine[:, 2] += affine[:, :2].sum(1) / 2 - 0.5
    size = (round(WIDTH * fineness), round(HEIGHT * fineness))
    return as_ink(cv2.warpAffine(page.ink, affine, size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP))


def wrinkle(crop: Ink, points: NDArray[np.float64], rng: np.random.Generator) -> tuple[Ink, NDArray[np.float64]]:
    """Bends the crop a little at every place, so that no two heads or flags have quite the same outline."""
    height, width = crop.shape
    grain_px = rng.uniform(10, 50)
    depth = np.float32(grain_px * rng.uniform(0.01, 0.035))
    across, down = noise((width, height), grain_px, rng) * depth, noise((width, height), 2 * grain_px, rng) * depth
    columns, rows = np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32)[:, None]
    bent = cv2.remap(crop, across + columns, down + rows, cv2.INTER_LINEAR)
    fineness = width / WIDTH
    x, y = (points * fineness).astype(np.int64).clip(0, [width - 1, height - 1]).T
    return np.asarray(bent, np.float32), points - np.column_stack([across[y, x], down[y, x]]) / fineness
