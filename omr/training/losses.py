"""The training objective."""

import torch
from torch import Tensor
from torch.nn import functional

from crops import Batch
from network import MIN_PEAK_LOGIT, Detector
from pages import NOT_ASKED

# A fixed divisor rather than the batch's own count, so that sparse crops weigh less than full ones.
SYMBOLS_PER_CROP = 30
MAX_FALSE_PEAKS = 300


def total_loss(network: Detector, batch: Batch, sizes: list[int], precision: torch.dtype) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16, enabled=precision == torch.bfloat16):
        heat, levels = network(batch.ink)
    heat, levels = heat.float(), [level.float() for level in levels]
    true_count = len(batch.peaks)
    offsets, real, logits = network.read(levels, torch.cat([batch.peaks, false_peaks(heat.detach(), batch.heat)]))
    offsets, logits = offsets[:true_count], logits[:true_count]
    loss = focal_loss(heat, batch.heat) + 0.5 * functional.l1_loss(offsets, batch.offsets, reduction="sum")
    loss = loss - functional.logsigmoid(real[:true_count]).sum() - functional.logsigmoid(-real[true_count:]).sum()
    for question, part in enumerate(logits.split(sizes, 1)):
        loss = loss + functional.cross_entropy(
            part, batch.answers[:, question], ignore_index=NOT_ASKED, reduction="sum"
        )
    return loss / (SYMBOLS_PER_CROP * len(batch.ink))


def false_peaks(logits: Tensor, target: Tensor) -> Tensor:
    """The network's own mistakes, on which the reader learns to give a second opinion."""
    is_peak = (logits > MIN_PEAK_LOGIT) & (target == 0) & (logits == functional.max_pool2d(logits, 3, 1, 1))
    # At the edge of a crop it may be a real symbol whose centre lies outside.
    return (is_peak[:, :, 2:-2, 2:-2].nonzero() + torch.tensor([0, 0, 2, 2]))[:MAX_FALSE_PEAKS]


def focal_loss(logits: Tensor, target: Tensor) -> Tensor:
    """CenterNet's loss, computed only where it is not negligible: nearly every cell is sure it is empty."""
    flat, wanted = logits.permute(0, 2, 3, 1).flatten(), target.permute(0, 2, 3, 1).flatten()
    active = ((flat > -4) | (wanted == 1)).nonzero()[:, 0]
    logit, goal = flat.index_select(0, active), wanted[active]
    chance = logit.sigmoid()
    hit = (1 - chance) ** 2 * functional.logsigmoid(logit)
    miss = (1 - goal) ** 4 * chance**2 * functional.logsigmoid(-logit)
    return -torch.where(goal == 1, hit, miss).sum()
