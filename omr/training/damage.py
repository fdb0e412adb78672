"""What printing, copying, scanning and photographing do to a page."""

import cv2
import numpy as np

from ink import Ink, as_grey, as_ink, blur, noise, resize, size_of
from scribbles import crease, pencil

CLEAN_SHARE = 0.22
# The recogniser takes pictures down to 4.5 px a staff space, and enlarges them to 11.
LOWEST_SCALE = 0.41


def damage(fine: Ink, size: tuple[int, int], rng: np.random.Generator) -> Ink:
    """Shrinks a finely drawn crop to `size`, usually harming it on the way."""
    if rng.random() < CLEAN_SHARE:
        ink = resize(fine, size, cv2.INTER_AREA if rng.random() < 0.5 else cv2.INTER_CUBIC)
        if rng.random() < 0.3:
            ink = resize(shrink(ink, rng), size, enlarger(rng))
        return ink.clip(0, 1) ** np.float32(rng.uniform(0.6, 1.3))
    if rng.random() < 0.6:
        fine = reprint(fine, rng)
    if rng.random() < 0.15:
        fine = fade_thin_lines(fine, rng)
    if rng.random() < 0.08:
        fine = fine * (noise(size_of(fine), rng.uniform(1.2, 2.2), rng) < rng.uniform(0.9, 1.7))
    if rng.random() < 0.08:
        fine = (shrink(fine, rng, 0.6) > rng.uniform(0.25, 0.5)).astype(np.float32)
    ink = resize(fine, size, cv2.INTER_AREA)
    if rng.random() < 0.15:
        ink = np.maximum(ink, blur(cv2.flip(ink, -1), 1.2) * np.float32(rng.uniform(0.08, 0.35)))
    if rng.random() < 0.2:
        ink = np.maximum(ink, pencil(size, rng))
    if rng.random() < 0.05:
        ink = crease(ink, rng)
    return capture(ink, rng)


def fade_thin_lines(fine: Ink, rng: np.random.Generator) -> Ink:
    """A worn plate loses its staff lines, its stems or both before its heads and beams."""
    thick = cv2.morphologyEx(fine, cv2.MORPH_OPEN, np.ones([(3, 1), (1, 3), (3, 3)][rng.integers(3)], np.uint8))
    left = noise(size_of(fine), rng.uniform(6, 50), rng) * np.float32(0.2) + np.float32(rng.uniform(0.45, 0.85))
    return np.asarray(np.maximum(thick, fine * left.clip(0, 1)), np.float32)


def reprint(fine: Ink, rng: np.random.Generator) -> Ink:
    """Ink that spread or failed to take, with ragged edges."""
    size = size_of(fine)
    is_heavy = rng.random() < 0.2
    blur_px = rng.uniform(1.0, 1.7) if is_heavy else rng.uniform(0.5, 1.3)
    soft = blur(fine, blur_px)
    soft += noise(size, rng.uniform(1.5, 4), rng) * np.float32(rng.uniform(0.01, 0.05 if is_heavy else 0.09))
    soft += noise(size, rng.uniform(12, 60), rng) * np.float32(rng.uniform(0, 0.03 if is_heavy else 0.06))
    threshold = np.float32(rng.uniform(0.17, 0.28) if is_heavy else rng.uniform(0.2, 0.72 - 0.27 * blur_px))
    return ((soft - threshold) * np.float32(rng.uniform(6 if is_heavy else 3, 12)) + np.float32(0.5)).clip(0, 1)


def capture(ink: Ink, rng: np.random.Generator) -> Ink:
    """A lens, a sensor and a file, and then the recogniser's own enlarging and stretching of contrast."""
    size = size_of(ink)
    is_coarse = rng.random() < 0.38
    if rng.random() < 0.4:
        ink = blur(ink, rng.uniform(0.3, 0.8 if is_coarse else 1.3))
    elif rng.random() < 0.15:
        ink = shake(ink, rng)
    if is_coarse:
        ink = shrink(ink, rng)
    if rng.random() < 0.65:
        ink = photograph(ink, rng)
    ink = resize(ink, size, enlarger(rng))
    if rng.random() < 0.4:
        ink = ink * np.float32(rng.uniform(0.9, 1.3) / max(0.5, float(ink.max())))
    return ink


def shrink(ink: Ink, rng: np.random.Generator, lowest: float = LOWEST_SCALE) -> Ink:
    scale = rng.uniform(lowest, 0.95)
    return resize(ink, (round(ink.shape[1] * scale), round(ink.shape[0] * scale)), cv2.INTER_AREA)


def enlarger(rng: np.random.Generator) -> int:
    return cv2.INTER_LINEAR if rng.random() < 0.5 else cv2.INTER_CUBIC


def shake(ink: Ink, rng: np.random.Generator) -> Ink:
    heading = rng.uniform(0, np.pi)
    path = np.linspace(-1, 1, 15)[:, None] * rng.uniform(1, 2.4) * [np.sin(heading), np.cos(heading)]
    kernel = np.zeros((5, 5), np.float32)
    np.add.at(kernel, tuple((path.round().astype(np.int64) + 2).T), 1 / len(path))
    return np.asarray(cv2.filter2D(ink, -1, kernel), np.float32)


def photograph(ink: Ink, rng: np.random.Generator) -> Ink:
    size = size_of(ink)
    ink = ink.clip(0, 1) ** np.float32(rng.uniform(0.7, 1.4))
    ink *= np.float32(rng.uniform(0.6, 1.2)) + noise(size, 90, rng) * np.float32(0.08)
    ink += np.float32(rng.uniform(-0.03, 0.08)) + noise(size, 50, rng) * np.float32(rng.uniform(0, 0.04))
    ink += noise(size, rng.uniform(1, 2), rng) * np.float32(rng.uniform(0, 0.05))
    if rng.random() < 0.25:
        ink += (ink - blur(ink, rng.uniform(0.8, 2))) * np.float32(rng.uniform(0.3, 1.3))
    if rng.random() < 0.5:
        return ink
    _, file = cv2.imencode(".jpg", as_grey(ink), [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(25, 85))])
    return as_ink(np.asarray(cv2.imdecode(file, cv2.IMREAD_GRAYSCALE)))
