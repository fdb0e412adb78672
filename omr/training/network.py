"""A small U-Net that marks symbols as peaks, and a reader that describes the symbol at a peak."""

import torch
from torch import Tensor, nn
from torch.nn import functional

STRIDE = 4
WIDTHS = (48, 64, 96, 160)
READER_WIDTH = 384
# A chance of 0.08. Low on purpose: the reader, and then the metre, may still vouch for a faint symbol.
MIN_PEAK_LOGIT = -2.4


def conv(inputs: int, outputs: int, size: int = 3, stride: int = 1) -> nn.Sequential:
    padding = 0 if size == 1 else 1
    return nn.Sequential(nn.Conv2d(inputs, outputs, size, stride, padding, bias=False), nn.BatchNorm2d(outputs))


def conv_relu(inputs: int, outputs: int, size: int = 3, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(*conv(inputs, outputs, size, stride), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.body = nn.Sequential(conv_relu(width, width), conv(width, width))

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(features + self.body(features), inplace=True)


class Detector(nn.Module):
    def __init__(self, kinds: int, answers: int) -> None:
        super().__init__()
        fine = WIDTHS[0]
        steps = list(zip(WIDTHS, WIDTHS[1:], strict=False))
        self.down = nn.ModuleList(
            [nn.Sequential(conv_relu(1, 16, 4, 2), conv_relu(16, fine, 4, 2), Residual(fine))]
            + [nn.Sequential(conv_relu(narrow, wide, 3, 2), Residual(wide)) for narrow, wide in steps]
        )
        self.narrow = nn.ModuleList(conv(wide, narrow, 1) for narrow, wide in steps)
        self.blend = nn.ModuleList(conv_relu(width, width) for width in WIDTHS[:-1])
        self.heat = nn.Conv2d(fine, kinds, 1)
        nn.init.constant_(self.heat.get_parameter("bias"), -4.5)
        self.kind = nn.Embedding(kinds, READER_WIDTH)
        nn.init.normal_(self.kind.weight, std=0.3)
        self.patch = nn.Linear(9 * fine + WIDTHS[1] + WIDTHS[2], READER_WIDTH)
        self.reader = nn.Sequential(nn.ReLU(), nn.Linear(READER_WIDTH, 256), nn.ReLU())
        self.answer = nn.Linear(256, 3 + answers)

    def forward(self, ink: Tensor) -> tuple[Tensor, list[Tensor]]:
        """Heat logits at stride 4, and the features at strides 4, 8, 16 and 32."""
        levels = []
        for stage in self.down:
            ink = stage(ink)
            levels.append(ink)
        for level in (2, 1, 0):
            coarse = functional.interpolate(self.narrow[level](levels[level + 1]), scale_factor=2.0)
            levels[level] = self.blend[level](levels[level] + coarse)
        return self.heat(levels[0]), levels

    def read(self, levels: list[Tensor], peaks: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """For each (picture, kind, row, column): its offset in cells, and the logits of being real and of answers."""
        picture, kind, row, column = (peaks[:, index : index + 1] for index in range(4))

        def gather(features: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
            _, channels, height, width = features.shape
            cells = (picture * height + rows.clamp(0, height - 1)) * width + columns.clamp(0, width - 1)
            found = features.permute(0, 2, 3, 1).reshape(-1, channels).index_select(0, cells.flatten())
            return found.reshape(-1, rows.shape[1] * channels)

        around = torch.arange(-1, 2, device=peaks.device)
        patch = [
            gather(levels[0], row + around.repeat_interleave(3), column + around.repeat(3)),
            gather(levels[1], row // 2, column // 2),
            gather(levels[2], row // 4, column // 4),
        ]
        output = self.answer(self.reader(self.patch(torch.cat(patch, 1)) + self.kind(kind[:, 0])))
        return output[:, :2], output[:, 2], output[:, 3:]
