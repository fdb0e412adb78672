"""Pictures that hold ink, from 0 for paper to 1, and the few things done to all of them."""

import cv2
import numpy as np
from numpy.typing import NDArray

Ink = NDArray[np.float32]
Grey = NDArray[np.uint8]

# Cutting from one stock is several times faster than drawing new numbers.
NOISE_STOCK = np.random.default_rng(0).standard_normal((1024, 1024), dtype=np.float32)

# Crops are too small to share between threads, and OpenCV's pool does not survive a fork.
cv2.setNumThreads(0)


def noise(size: tuple[int, int], grain_px: float, rng: np.random.Generator) -> Ink:
    columns, rows = (int(side / grain_px) + 2 for side in size)
    top, left = rng.integers(len(NOISE_STOCK) - rows), rng.integers(len(NOISE_STOCK) - columns)
    return resize(NOISE_STOCK[top : top + rows, left : left + columns], size, cv2.INTER_LINEAR)


def resize(ink: Ink, size: tuple[int, int], method: int) -> Ink:
    return np.asarray(cv2.resize(ink, size, interpolation=method), np.float32)


def blur(ink: NDArray[np.generic], sigma_px: float) -> Ink:
    return np.asarray(cv2.GaussianBlur(np.asarray(ink, np.float32), (0, 0), sigma_px), np.float32)


def size_of(ink: Ink) -> tuple[int, int]:
    return ink.shape[1], ink.shape[0]


def as_ink(grey: NDArray[np.generic]) -> Ink:
    return grey.astype(np.float32) * np.float32(1 / 255)


def as_grey(ink: Ink) -> Grey:
    return (ink.clip(0, 1) * np.float32(255) + np.float32(0.5)).astype(np.uint8)
