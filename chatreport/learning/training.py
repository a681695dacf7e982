"""Train one LoRA adapter on a base model."""

import logging
import random
import shutil
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from chatreport.errors import ChatReportError
from chatreport.runtime import local

log = logging.getLogger("chatreport")
RANK, RATE = 8, 1e-3
Exchange = tuple[str, str, str]  # instructions, prompt, reply


def pack(pairs: Sequence[tuple[list[int], list[int]]]) -> tuple[dict[str, Any], list[int]]:
    """Prompts and replies as one tree of tokens, so that an opening which they share is computed once.

    Returns the model's inputs, and the token that each kept position should predict.
    """
    import torch

    nodes: dict[tuple[int, int], int] = {}  # by parent and token
    paths, keep, targets = list[list[int]](), list[int](), list[int]()
    for prompt, reply in pairs:
        path: list[int] = []
        for token in [*prompt, *reply[:-1]]:
            path.append(nodes.setdefault((path[-1] if path else -1, token), len(nodes)))
            if path[-1] == len(paths):
                paths.append(list(path))
        keep += path[len(prompt) - 1 :]
        targets += reply
    sees = torch.zeros(len(paths), len(paths), dtype=torch.bool)
    for node, path in enumerate(paths):
        sees[node, path] = True
    inputs = {
        "input_ids": torch.tensor([[token for _, token in nodes]]),
        "position_ids": torch.tensor([[len(path) - 1 for path in paths]]),
        "attention_mask": sees[None, None],
        "logits_to_keep": torch.tensor(keep),
    }
    return inputs, targets


def train(base: str, groups: Sequence[Sequence[Exchange]], epochs: int, folder: Path) -> None:
    """A group is one trajectory's exchanges, and one step of the optimiser."""
    model, tokenizer = local.load(base)
    import peft
    import torch

    torch.manual_seed(0)
    layers = model.config.num_hidden_layers
    # With the lower half of the layers left alone, the backward pass stops half way.
    upper = rf".*\.({'|'.join(map(str, range(layers // 2, layers)))})\..*_proj"
    model = peft.get_peft_model(model, peft.LoraConfig(r=RANK, lora_alpha=2 * RANK, target_modules=upper))
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(weights, RATE, weight_decay=0, fused=True)
    total = epochs * len(groups)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 4, 1) * (1 - step / total))
    encoded = [
        [
            (local.prompt_ids(tokenizer, *asked), tokenizer.encode(reply, add_special_tokens=False))
            for *asked, reply in g
        ]
        for g in groups
    ]
    dice, began = random.Random(0), time.process_time()
    for epoch in range(1, epochs + 1):
        mean = 0.0
        for inputs, targets in map(pack, dice.sample(encoded, len(encoded))):
            logits = model(**{name: each.to(model.device) for name, each in inputs.items()}, use_cache=False).logits
            loss = torch.nn.functional.cross_entropy(logits[0].float(), torch.tensor(targets, device=model.device))
            if not loss.isfinite():
                raise ChatReportError(f"Training {base} diverged. Try another base model.")
            loss.backward()
            torch.nn.utils.clip_grad_norm_(weights, 1)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            mean += loss.item() / len(encoded)
        log.info("  epoch %s: loss %.3f, after %.0f s of CPU", epoch, mean, time.process_time() - began)
    unfinished = folder.with_suffix(".part")
    shutil.rmtree(unfinished, ignore_errors=True)
    model.save_pretrained(str(unfinished), save_embedding_layers=False)
    unfinished.rename(folder)
