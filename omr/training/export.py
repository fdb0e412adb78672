"""Writes a checkpoint as the ONNX model that the recogniser runs, with peak picking in the graph."""

import argparse
import json
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from crops import SPACE_PX
from network import MIN_PEAK_LOGIT, STRIDE, Detector
from vocabulary import Vocabulary

MIN_SCORE = 0.1


class Finder(nn.Module):
    def __init__(self, network: Detector, sizes: list[int]) -> None:
        super().__init__()
        self.network = network
        self.sizes = sizes

    def forward(self, ink: Tensor) -> Tensor:
        """One row per symbol: kind, x, y, score, then the probability of every answer."""
        logits, levels = self.network(ink)
        is_peak = (logits == functional.max_pool2d(logits, 3, 1, 1)) & (logits > MIN_PEAK_LOGIT)
        # The first cell always counts, so that an empty page still gives tensors with a row.
        peaks = torch.cat([torch.zeros(1, 4, dtype=torch.int64), is_peak.nonzero()])
        offsets, real, answers = self.network.read(levels, peaks)
        places = (peaks[:, [3, 2]].float() + 0.5 + offsets) * STRIDE
        scores = 0.55 * logits[peaks[:, 0], peaks[:, 1], peaks[:, 2], peaks[:, 3]].sigmoid() + 0.3 * real.sigmoid()
        chances = [part.softmax(1) for part in answers.split(self.sizes, 1)]
        return torch.cat([peaks[:, 1:2].float(), places, scores[:, None], *chances], 1)[1:][scores[1:] > MIN_SCORE]


def load_network(checkpoint: Path, vocabulary: Vocabulary) -> tuple[Detector, int]:
    """The network ready to be run, and the number of crops it was trained on."""
    content = torch.load(checkpoint, map_location="cpu")
    network = Detector(len(vocabulary.kinds), sum(vocabulary.sizes))
    network.load_state_dict(content["weights"])
    return network.eval(), content["crops"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True, help="the models folder")
    options = parser.parse_args()

    vocabulary = Vocabulary.read(options.data)
    network, crops = load_network(options.checkpoint, vocabulary)
    torch.onnx.export(
        Finder(network, vocabulary.sizes).eval(),
        (torch.rand(1, 1, 64, 96),),
        options.out / "detector.onnx",
        input_names=["ink"],
        output_names=["symbols"],
        dynamic_axes={"ink": {2: "height", 3: "width"}, "symbols": {0: "count"}},
        opset_version=17,
        dynamo=False,
    )
    card = {
        "name": f"stavelight-{crops // 1000}k",
        "spacePx": SPACE_PX,
        "glyphs": vocabulary.glyphs,
        "attributes": vocabulary.attributes,
    }
    (options.out / "detector.json").write_text(json.dumps(card) + "\n")


if __name__ == "__main__":
    main()
