"""Turns the line reader in a Tesseract `.traineddata` file into models/text.onnx and models/text.json.

    python convert_text_model.py /usr/share/tesseract-ocr/5/tessdata/Latin.traineddata ../models

Needs numpy and onnx. The weights stay the 8-bit integers they are; the word lists are left behind.
"""

import io
import json
import struct
import sys
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

NETWORK, CHARACTERS, RECODER = 17, 21, 22
CONTAINERS = {"Series", "RTLReversed", "XYTranspose"}
HAS_LEARNING_RATES = 64

Array = np.ndarray[Any, Any]
# Weights, the scale of each row, and biases.
Matrix = tuple[Array, Array, Array]
Layer = tuple[str, int, bool, Any]


def take(stream: BinaryIO, layout: str) -> Any:
    values = struct.unpack("<" + layout, stream.read(struct.calcsize("<" + layout)))
    return values if len(values) > 1 else values[0]


def take_text(stream: BinaryIO) -> str:
    return stream.read(take(stream, "I")).decode()


def take_matrix(stream: BinaryIO) -> Matrix:
    """Integer weights with one row per output, each row's scale, and the biases."""
    if not take(stream, "B") & 1:
        raise SystemExit("Only the integer ('fast') models can be converted.")
    rows, columns, _ = take(stream, "iib")
    weights = np.frombuffer(stream.read(rows * columns), np.int8).reshape(rows, columns)
    scales = np.frombuffer(stream.read(8 * take(stream, "I")), "<f8").astype(np.float32)
    return weights[:, :-1], scales, weights[:, -1] * scales


def take_layers(stream: BinaryIO, backwards: bool = False) -> list[Layer]:
    """The network as a flat list of (kind, inputs, runs backwards, contents)."""
    take(stream, "b")
    kind = take_text(stream)
    _, _, flags, inputs, _, _ = take(stream, "bbiiii")
    take_text(stream)
    if kind in CONTAINERS:
        layers = [layer for _ in range(take(stream, "I")) for layer in take_layers(stream, kind == "RTLReversed")]
        if flags & HAS_LEARNING_RATES:
            stream.read(4 * take(stream, "I"))
        return layers
    contents: Any
    if kind in ("LSTM", "SummLSTM"):
        take(stream, "i")
        cell, entry, forget, output = (take_matrix(stream) for _ in range(4))
        contents = [np.concatenate(parts) for parts in zip(entry, output, forget, cell, strict=True)]
    elif kind in ("Tanh", "Softmax"):
        contents = take_matrix(stream)
    else:
        contents = take(stream, {"Input": "5i", "Convolve": "2i", "Maxpool": "2i"}[kind])
    return [(kind, inputs, backwards, contents)]


def build_graph(layers: list[Layer]) -> tuple[onnx.ModelProto, int, int]:
    """The model, the height of its input and the number of its outputs."""
    nodes: list[onnx.NodeProto] = []
    constants: list[TensorProto] = []

    def constant(value: Array) -> str:
        constants.append(numpy_helper.from_array(np.ascontiguousarray(value), f"c{len(constants)}"))
        return constants[-1].name

    def add(op: str, *inputs: str, outputs: int = 1, **attributes: Any) -> str:
        names = [f"n{len(nodes)}_{i}" for i in range(outputs)]
        nodes.append(helper.make_node(op, list(inputs), names, **attributes))
        return names[-1]

    def scaled(weights: Array, scales: Array) -> str:
        return add("Mul", add("Cast", constant(weights), to=TensorProto.FLOAT), constant(scales))

    def lstm(x: str, inputs: int, backwards: bool, matrix: Matrix, outputs: int) -> str:
        weights, scales, biases = matrix
        return add(
            "LSTM",
            x,
            scaled(weights[None, :, :inputs], scales[:, None]),
            scaled(weights[None, :, inputs:], scales[:, None]),
            constant(np.concatenate([biases, 0 * biases])[None]),
            outputs=outputs,
            hidden_size=len(scales) // 4,
            direction="reverse" if backwards else "forward",
        )

    height = layers[0][3][1]
    x = "line"
    for kind, inputs, backwards, contents in layers:
        if kind == "Tanh":
            weights, scales, biases = contents
            # Tesseract lists a 3 x 3 patch column by column. Pooling before the tanh gives the same for less work.
            kernels = (weights * scales[:, None]).reshape(-1, 1, 3, 3).transpose(0, 1, 3, 2)
            x = add("Pad", x, constant(np.array([0, 0, 1, 1] * 2)), mode="edge")
            x = add("Conv", x, constant(kernels), constant(biases))
            x = add("Tanh", add("MaxPool", x, kernel_shape=[3, 3], strides=[3, 3]))
        elif kind == "SummLSTM":
            columns = add("Reshape", add("Transpose", x, perm=[2, 3, 0, 1]), constant(np.array([0, -1, inputs])))
            x = add("Transpose", lstm(columns, inputs, False, contents, 2), perm=[1, 0, 2])
        elif kind == "LSTM":
            x = add("Squeeze", lstm(x, inputs, backwards, contents, 1), constant(np.array([1])))
        elif kind == "Softmax":
            weights, scales, biases = contents
            logits = add("Add", add("MatMul", x, scaled(weights.T, scales)), constant(biases))
            nodes.append(helper.make_node("Softmax", [logits], ["chances"]))
    line = helper.make_tensor_value_info("line", TensorProto.FLOAT, [1, 1, height, "width"])
    chances = helper.make_tensor_value_info("chances", TensorProto.FLOAT, ["steps", 1, len(biases)])
    graph = helper.make_graph(nodes, "text", [line], [chances], constants)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), height, len(biases)


def read_alphabet(characters: BinaryIO, recoder: BinaryIO, size: int) -> list[str]:
    """The character that each output stands for; the empty string is the blank between characters."""
    names = [" "] + [line.split(" ")[0] for line in characters.read().decode().split("\n")[2:]]
    alphabet = [""] * size
    for index in range(take(recoder, "I")):
        _, length = take(recoder, "bi")
        codes = [take(recoder, "i") for _ in range(length)]
        # Entries 1 and 2 are Tesseract's own markers.
        if length == 1 and index not in (1, 2) and not alphabet[codes[0]]:
            alphabet[codes[0]] = names[index]
    return alphabet


def main(source: str, folder: str) -> None:
    data = Path(source).read_bytes()

    def section(index: int) -> BinaryIO:
        start, *later = struct.unpack_from(f"<{struct.unpack_from('<i', data)[0] - index}q", data, 4 + 8 * index)
        return io.BytesIO(data[start : next((offset for offset in later if offset > 0), None)])

    model, height, size = build_graph(take_layers(section(NETWORK)))
    onnx.save(model, Path(folder) / "text.onnx")
    card = {"height": height, "stride": 3, "alphabet": read_alphabet(section(CHARACTERS), section(RECODER), size)}
    (Path(folder) / "text.json").write_text(json.dumps(card, ensure_ascii=False) + "\n", encoding="utf8")


if __name__ == "__main__":
    main(*sys.argv[1:])
