"""An endless supply of training batches, from this process or from several that share the pages out."""

import random
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from crops import Batch, draw_batch
from pages import Pages
from vocabulary import Vocabulary

LOOK_FOR_PAGES_EVERY_S = 120
# About 17 GB.
KEPT_CROPS = 300_000


@dataclass
class Feed(IterableDataset[Batch]):
    data: Path
    batch_size: int

    def __iter__(self) -> Iterator[Batch]:
        worker = get_worker_info()
        share = (worker.id, worker.num_workers) if worker else (0, 1)
        pages = Pages(self.data / "train", Vocabulary.read(self.data), share)
        rng = np.random.default_rng()
        while True:
            until = time.monotonic() + LOOK_FOR_PAGES_EVERY_S
            while time.monotonic() < until:
                yield draw_batch(pages, self.batch_size, rng)
            pages.refresh()

    def start(self, workers: int, is_for_gpu: bool) -> Iterator[Batch]:
        return iter(DataLoader(self, batch_size=None, num_workers=workers, pin_memory=is_for_gpu, in_order=False))


def repeated(batches: Iterator[Batch], device: str, uses: int) -> Iterator[Batch]:
    """A graphics card learns faster than crops can be drawn, so earlier batches fill its spare time."""
    kept: deque[Batch] = deque()
    for batch in batches:
        kept.append(batch.to(device))
        yield kept[-1]
        yield from random.choices(kept, k=uses - 1)
        if uses == 1 or len(kept) * len(batch.grey) > KEPT_CROPS:
            kept.popleft()
