"""Trains the detector for a given number of minutes, saving as it goes."""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from crops import Batch
from feed import Feed, repeated
from losses import total_loss
from muon import Muon
from network import Detector
from released import load_released
from vocabulary import Vocabulary

WARM_UP_STEPS = 40
WEIGHT_DECAY = 0.05
DECAY_SHARE = 0.65
SAVE_EVERY_S = 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True, help="checkpoint to write")
    parser.add_argument("--resume", type=Path, help="checkpoint, or released detector.onnx, to start from")
    parser.add_argument("--minutes", type=float, default=120)
    parser.add_argument("--rate", type=float, default=3e-3)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--device", default="cpu", help="cuda for a graphics card")
    parser.add_argument("--batch", type=int, default=16, help="crops in a step")
    parser.add_argument("--workers", type=int, default=0, help="further processes that draw crops")
    parser.add_argument("--uses", type=int, default=1, help="how often each crop is learnt from, on average")
    parser.add_argument("--bfloat16", action="store_true", help="faster where the processor has it, else far slower")
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    torch.backends.cudnn.benchmark = True

    vocabulary = Vocabulary.read(options.data)
    network = Detector(len(vocabulary.kinds), sum(vocabulary.sizes))
    batches = Feed(options.data, options.batch).start(options.workers, options.device != "cpu")
    crops = 0
    if options.resume and options.resume.suffix == ".onnx":
        crops = load_released(network, options.resume, batches)
    elif options.resume:
        checkpoint = torch.load(options.resume, map_location="cpu")
        network.load_state_dict(checkpoint["weights"])
        crops = checkpoint["crops"]
    network.to(options.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    train(network, repeated(batches, options.device, options.uses), vocabulary.sizes, crops, options)


def train(
    network: Detector, batches: Iterator[Batch], sizes: list[int], crops: int, options: argparse.Namespace
) -> None:
    precision = torch.bfloat16 if options.bfloat16 else torch.float32
    outer = ("down.0.0.", "heat.", "kind.", "answer.")
    is_inner = {name: weight.ndim > 1 and not name.startswith(outer) for name, weight in network.named_parameters()}
    muon = Muon([weight for name, weight in network.named_parameters() if is_inner[name]], WEIGHT_DECAY, precision)
    rest = [weight for name, weight in network.named_parameters() if not is_inner[name]]
    adam = torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=0, fused=True)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.96), use_buffers=True)
    next(batches)  # Waits for the pages to load, which is not training time.
    started = saved = time.monotonic()
    losses: list[Tensor] = []
    step, left = 0, 1.0

    while left > 0:
        step += 1
        rate = options.rate * min(step / WARM_UP_STEPS, 1, left / DECAY_SHARE)
        loss = total_loss(network, next(batches), sizes, precision)
        network.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
        adam.param_groups[0]["lr"] = rate
        adam.step()
        muon.step(rate)
        if step % 4 == 0:
            average.update_parameters(network)
        losses.append(loss.detach())
        crops += options.batch

        now = time.monotonic()
        left = 1 - (now - started) / (60 * options.minutes)
        if now - saved > SAVE_EVERY_S or left <= 0:
            speed = len(losses) * options.batch / (now - saved)
            print(f"{crops} crops, loss {torch.stack(losses).mean():.3f}, {speed:.0f} crops/s", flush=True)
            partial = options.out.with_suffix(".partial")
            torch.save({"weights": average.module.state_dict(), "crops": crops}, partial)
            partial.replace(options.out)
            saved, losses = now, []


if __name__ == "__main__":
    main()
