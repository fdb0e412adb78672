"""The training objective."""

import torch
from torch import Tensor
from torch.nn import functional

from crops import Batch
from network import MIN_PEAK_LOGIT, Detector
from pages import NOT_ASKED

# A fixed divisor rather than the batch's own count, so that sparse crops weigh less than full ones.
SYMBOLS_PER_CROP = 30
MAX_FALSE_PEAKS_PER_CROP = 20
SIGMA_CELLS = 0.6


def total_loss(network: Detector, batch: Batch, sizes: list[int], precision: torch.dtype) -> Tensor:
    with torch.autocast(batch.grey.device.type, torch.bfloat16, enabled=precision == torch.bfloat16):
        heat, levels = network(batch.ink)
    heat, levels = heat.float(), [level.float() for level in levels]
    target = heat_target(batch, heat)
    true_count = len(batch.peaks)
    offsets, real, logits = network.read(levels, torch.cat([batch.peaks, false_peaks(heat.detach(), target)]))
    offsets, logits = offsets[:true_count], logits[:true_count]
    loss = focal_loss(heat, target) + 0.5 * functional.l1_loss(offsets, batch.offsets, reduction="sum")
    loss = loss - functional.logsigmoid(real[:true_count]).sum() - functional.logsigmoid(-real[true_count:]).sum()
    for question, part in enumerate(logits.split(sizes, 1)):
        loss = loss + functional.cross_entropy(
            part, batch.answers[:, question], ignore_index=NOT_ASKED, reduction="sum"
        )
    return loss / (SYMBOLS_PER_CROP * len(heat))


def heat_target(batch: Batch, like: Tensor) -> Tensor:
    """1 in each symbol's own cell, falling off around its exact place."""
    pictures, kinds, height, width = like.shape
    picture, kind, row, column = batch.peaks.T[:, :, None, None]
    across, down = batch.offsets.T[:, :, None, None]
    x, y = column + 0.5 + across, row + 0.5 + down
    around = torch.arange(-1, 2, device=like.device)
    columns, rows = (x.long() + around).clamp(0, width - 1), (y.long() + around[:, None]).clamp(0, height - 1)
    closeness = 0.99 * torch.exp(-((columns + 0.5 - x) ** 2 + (rows + 0.5 - y) ** 2) / (2 * SIGMA_CELLS**2))
    closeness[:, 1, 1] = 1
    cells = ((picture * height + rows) * width + columns) * kinds + kind
    flat = like.new_zeros(like.numel()).scatter_reduce_(0, cells.flatten(), closeness.flatten(), "amax")
    return flat.view(pictures, height, width, kinds).permute(0, 3, 1, 2)


def false_peaks(logits: Tensor, target: Tensor) -> Tensor:
    """The network's own mistakes, on which the reader learns to give a second opinion."""
    is_peak = (logits > MIN_PEAK_LOGIT) & (target == 0) & (logits == functional.max_pool2d(logits, 3, 1, 1))
    # At the edge of a crop it may be a real symbol whose centre lies outside.
    peaks = is_peak[:, :, 2:-2, 2:-2].nonzero()[: MAX_FALSE_PEAKS_PER_CROP * len(logits)]
    peaks[:, 2:] += 2
    return peaks


def focal_loss(logits: Tensor, target: Tensor) -> Tensor:
    """CenterNet's loss, computed only where it is not negligible: nearly every cell is sure it is empty."""
    flat, wanted = logits.permute(0, 2, 3, 1).flatten(), target.permute(0, 2, 3, 1).flatten()
    active = ((flat > -4) | (wanted == 1)).nonzero()[:, 0]
    logit, goal = flat.index_select(0, active), wanted[active]
    chance = logit.sigmoid()
    hit = (1 - chance) ** 2 * functional.logsigmoid(logit)
    miss = (1 - goal) ** 4 * chance**2 * functional.logsigmoid(-logit)
    return -torch.where(goal == 1, hit, miss).sum()
