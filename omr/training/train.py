"""Trains the detector for a given number of minutes, saving as it goes."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from crops import draw_batch
from losses import total_loss
from muon import Muon
from network import Detector
from pages import Pages
from released import load_released
from vocabulary import Vocabulary

BATCH = 16
WARM_UP_STEPS = 40
WEIGHT_DECAY = 0.05
DECAY_SHARE = 0.65
SAVE_EVERY_S = 120


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True, help="checkpoint to write")
    parser.add_argument("--resume", type=Path, help="checkpoint, or released detector.onnx, to start from")
    parser.add_argument("--minutes", type=float, default=120)
    parser.add_argument("--rate", type=float, default=3e-3)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--bfloat16", action="store_true", help="faster where the processor has it, else far slower")
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)

    vocabulary = Vocabulary.read(options.data)
    network = Detector(len(vocabulary.kinds), sum(vocabulary.sizes))
    pages = Pages(options.data / "train", vocabulary)
    crops = 0
    if options.resume and options.resume.suffix == ".onnx":
        crops = load_released(network, options.resume, pages)
    elif options.resume:
        checkpoint = torch.load(options.resume)
        network.load_state_dict(checkpoint["weights"])
        crops = checkpoint["crops"]
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    train(network, pages, crops, options)


def train(network: Detector, pages: Pages, crops: int, options: argparse.Namespace) -> None:
    precision = torch.bfloat16 if options.bfloat16 else torch.float32
    outer = ("down.0.0.", "heat.", "kind.", "answer.")
    is_inner = {name: weight.ndim > 1 and not name.startswith(outer) for name, weight in network.named_parameters()}
    muon = Muon([weight for name, weight in network.named_parameters() if is_inner[name]], WEIGHT_DECAY, precision)
    rest = [weight for name, weight in network.named_parameters() if not is_inner[name]]
    adam = torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=0, fused=True)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.96), use_buffers=True)
    rng = np.random.default_rng(crops)
    started = saved = time.monotonic()
    losses: list[float] = []
    step, left = 0, 1.0

    while left > 0:
        step += 1
        rate = options.rate * min(step / WARM_UP_STEPS, 1, left / DECAY_SHARE)
        loss = total_loss(network, draw_batch(pages, BATCH, rng), pages.vocabulary.sizes, precision)
        network.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
        adam.param_groups[0]["lr"] = rate
        adam.step()
        muon.step(rate)
        if step % 4 == 0:
            average.update_parameters(network)
        losses.append(loss.item())
        crops += BATCH

        now = time.monotonic()
        left = 1 - (now - started) / (60 * options.minutes)
        if now - saved > SAVE_EVERY_S or left <= 0:
            speed = len(losses) * BATCH / (now - saved)
            print(
                f"{crops} crops, {len(pages.items)} pages, loss {np.mean(losses):.3f}, {speed:.1f} crops/s", flush=True
            )
            partial = options.out.with_suffix(".partial")
            torch.save({"weights": average.module.state_dict(), "crops": crops}, partial)
            partial.replace(options.out)
            pages.refresh()
            saved, losses = now, []


if __name__ == "__main__":
    main()
