"""Turns the released ONNX model back into a network that can be trained further."""

import json
from collections.abc import Iterator
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from crops import Batch
from network import Detector

CALIBRATION_CROPS = 192
# The size that weight decay holds a convolution's weights at, which sets how far a step moves them.
WEIGHT_RMS = 0.05


@torch.no_grad()
def load_released(network: Detector, model: Path, batches: Iterator[Batch]) -> int:
    """Gives the network the model's weights, and returns the number of crops they were trained on.

    Export folds each batch norm into its convolution. They are parted again by measuring each convolution's output on
    training crops, and choosing the norm's scale and shift so that the pair computes what the folded one did.
    """
    graph = onnx.load(model).graph
    tensors = {item.name: torch.tensor(numpy_helper.to_array(item)) for item in graph.initializer}
    network.load_state_dict({name.removeprefix("network."): value for name, value in tensors.items()}, strict=False)
    folded = [[tensors[name] for name in node.input[1:]] for node in graph.node if node.op_type == "Conv"]
    pairs: dict[nn.Module, nn.Module] = {
        block[0]: block[1]
        for block in network.modules()
        if isinstance(block, nn.Sequential) and isinstance(block[0], nn.Conv2d)
    }

    # The graph lists its convolutions in the order in which they run.
    def unfold(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        weight, bias = folded.pop(0)
        scale = weight.square().mean((1, 2, 3)).sqrt().clamp(min=1e-12) / WEIGHT_RMS
        layer.get_parameter("weight").copy_(weight / scale[:, None, None, None])
        variance, mean = torch.var_mean(layer.forward(*inputs), (0, 2, 3))
        norm = pairs[layer]
        state = {"running_mean": mean, "running_var": variance, "weight": scale * (variance + 1e-5).sqrt()}
        norm.load_state_dict(state | {"bias": bias + scale * mean}, strict=False)

    hooks = [layer.register_forward_pre_hook(unfold) for layer in pairs]
    ink = next(batches).ink
    while len(ink) < CALIBRATION_CROPS:
        ink = torch.cat([ink, next(batches).ink])
    network.eval()(ink)
    for hook in hooks:
        hook.remove()
    network.train()
    name: str = json.loads(model.with_suffix(".json").read_text())["name"]
    return 1000 * int(name.removeprefix("stavelight-").removesuffix("k"))
