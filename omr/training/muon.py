"""Muon: momentum whose update is made orthogonal, which learns more per step than AdamW here.

PyTorch's own takes only 2-D weights and always works in bfloat16, which many CPUs emulate slowly.
"""

import torch
from torch import Tensor

MOMENTUM = 0.95
NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)


class Muon:
    def __init__(self, weights: list[Tensor], weight_decay: float, precision: torch.dtype) -> None:
        self.precision = precision
        self.weights = weights
        self.weight_decay = weight_decay
        self.velocities = [torch.zeros_like(weight) for weight in weights]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for weight, velocity in zip(self.weights, self.velocities, strict=True):
            if weight.grad is None:
                continue
            velocity.mul_(MOMENTUM).add_(weight.grad)
            update = orthogonalise(weight.grad.add(velocity, alpha=MOMENTUM).flatten(1).to(self.precision))
            # This scale gives the update the size that AdamW's would have, so both share a rate.
            size = 0.2 * max(update.shape) ** 0.5
            weight.mul_(1 - rate * self.weight_decay).add_(update.reshape(weight.shape), alpha=-rate * size)


def orthogonalise(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalise(matrix.T).T
    linear, cubic, quintic = NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic), matrix, beta=linear)
    return matrix
