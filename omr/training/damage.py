"""What printing, copying, scanning and photographing do to a page. Pictures hold ink: 0 is paper."""

import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

Ink = NDArray[np.float32]
CLEAN_SHARE = 0.3


def damage(fine: Image.Image, size: tuple[int, int], rng: np.random.Generator) -> Ink:
    """Shrinks a finely drawn crop to `size`, usually harming it on the way."""
    if rng.random() < CLEAN_SHARE:
        shrunk = fine.resize(size, Image.Resampling.BOX if rng.random() < 0.5 else Image.Resampling.LANCZOS)
        return as_ink(lose_resolution(shrunk, rng) if rng.random() < 0.25 else shrunk) ** np.float32(
            rng.uniform(0.6, 1.3)
        )
    if rng.random() < 0.65:
        fine = reprint(fine, rng)
    picture = fine.resize(size, Image.Resampling.BOX)
    if rng.random() < 0.35:
        picture = lose_resolution(picture, rng)
    if rng.random() < 0.4:
        picture = picture.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 1.0)))
    ink = as_ink(picture)
    if rng.random() < 0.15:
        ink = np.maximum(ink, pencil(size, rng))
    if rng.random() < 0.15:
        reverse = as_ink(picture.transpose(Image.Transpose.ROTATE_180).filter(ImageFilter.GaussianBlur(1.2)))
        ink = np.maximum(ink, reverse * np.float32(rng.uniform(0.08, 0.3)))
    return photograph(ink, rng) if rng.random() < 0.65 else ink


def reprint(fine: Image.Image, rng: np.random.Generator) -> Image.Image:
    """Ink that spread or failed to take, with ragged edges."""
    is_heavy = rng.random() < 0.2
    blur_px = rng.uniform(1.0, 1.7) if is_heavy else rng.uniform(0.5, 1.3)
    soft = as_ink(fine.filter(ImageFilter.GaussianBlur(blur_px)))
    soft += noise(fine.size, rng.uniform(1.5, 4), rng) * np.float32(rng.uniform(0.01, 0.05 if is_heavy else 0.09))
    soft += noise(fine.size, rng.uniform(12, 60), rng) * np.float32(rng.uniform(0, 0.03 if is_heavy else 0.06))
    threshold = np.float32(rng.uniform(0.17, 0.28) if is_heavy else rng.uniform(0.2, 0.72 - 0.27 * blur_px))
    return as_picture((soft - threshold) * np.float32(rng.uniform(6 if is_heavy else 3, 12)) + np.float32(0.5))


def lose_resolution(picture: Image.Image, rng: np.random.Generator) -> Image.Image:
    scale = rng.uniform(0.58, 0.95)
    small = picture.resize((round(picture.width * scale), round(picture.height * scale)), Image.Resampling.BOX)
    return small.resize(picture.size, Image.Resampling.BILINEAR if rng.random() < 0.5 else Image.Resampling.BICUBIC)


def pencil(size: tuple[int, int], rng: np.random.Generator) -> Ink:
    """Wandering grey strokes, and specks of dirt."""
    marks = Image.new("L", size)
    draw = ImageDraw.Draw(marks)
    for _ in range(rng.integers(0, 3)):
        heading = np.cumsum(rng.normal(0, 0.5, 14)) + rng.uniform(0, 6.3)
        points = np.cumsum(5 * np.stack([np.cos(heading), np.sin(heading)], 1), 0) + rng.uniform(0, 1, 2) * size
        draw.line(points.flatten().tolist(), fill=int(rng.integers(60, 170)), width=int(rng.integers(1, 3)))
    for x, y in rng.uniform(0, 1, (rng.integers(0, 25), 2)) * size:
        draw.ellipse((x, y, x + rng.uniform(0, 2), y + rng.uniform(0, 2)), fill=int(rng.integers(100, 255)))
    return as_ink(marks.filter(ImageFilter.GaussianBlur(0.5)))


def photograph(ink: Ink, rng: np.random.Generator) -> Ink:
    size = (ink.shape[1], ink.shape[0])
    ink = ink ** np.float32(rng.uniform(0.7, 1.4)) * (
        np.float32(rng.uniform(0.65, 1.2)) + noise(size, 90, rng) * np.float32(0.08)
    )
    ink += np.float32(rng.uniform(-0.03, 0.08)) + noise(size, 50, rng) * np.float32(rng.uniform(0, 0.04))
    ink += noise(size, rng.uniform(1.2, 2), rng) * np.float32(rng.uniform(0, 0.05))
    if rng.random() < 0.5:
        return ink.clip(0, 1)
    file = io.BytesIO()
    as_picture(ink).save(file, "JPEG", quality=int(rng.integers(25, 85)))
    return as_ink(Image.open(file))


def noise(size: tuple[int, int], grain_px: float, rng: np.random.Generator) -> Ink:
    coarse = rng.standard_normal((int(size[1] / grain_px) + 2, int(size[0] / grain_px) + 2), dtype=np.float32)
    return np.asarray(Image.fromarray(coarse).resize(size, Image.Resampling.BILINEAR))


def as_ink(picture: Image.Image) -> Ink:
    return np.asarray(picture, dtype=np.float32) * np.float32(1 / 255)


def as_picture(ink: Ink) -> Image.Image:
    return Image.fromarray((ink.clip(0, 1) * 255).astype(np.uint8))
