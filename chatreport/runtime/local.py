"""A Hugging Face model run in this process. It can write only what fits the reply's schema."""

import hashlib
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ValidationError

from chatreport.errors import BadInput
from chatreport.labels import Label

MANIFEST = "learned.json"
TEMPERATURE = 0.7  # when sampling
REMEMBERED = 4  # prompts whose attention states are kept, since the next prompt of a role mostly repeats its last
_SPACING: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}  # as json.dumps has it
_dice = ContextVar[Any]("dice", default=None)
_lock = threading.RLock()


class Learned(BaseModel):
    """What makes a folder a model: a base, and an adapter for each role."""

    format: Literal[1] = 1
    base: str
    adapters: dict[str, str]  # role: its folder, relative to this one
    label: Label  # of the data that they learned from
    tools: list[str]
    steps: int  # the most that a question may take

    @classmethod
    def of(cls, name: str) -> Self | None:
        """For a model named as local:FOLDER."""
        file = Path(name.removeprefix("local:")).expanduser() / MANIFEST
        try:
            return cls.model_validate_json(file.read_bytes()) if name.startswith("local:") and file.exists() else None
        except ValidationError:
            raise BadInput(f"{file} is damaged, or from a later ChatReport. Run `chatreport learn` again.") from None


@contextmanager
def sampling(seed: str) -> Iterator[None]:
    """Within this, replies are drawn by chance, the same for the same seed. Otherwise each is the likeliest."""
    from numpy.random import default_rng

    token = _dice.set(default_rng(list(seed.encode())))
    try:
        yield
    finally:
        _dice.reset(token)


def require() -> None:
    if not all(map(find_spec, ("torch", "transformers", "peft", "llguidance"))):
        raise BadInput("A local model needs the `learn` extra: pip install 'chatreport[learn]'.")


def load(name: str) -> tuple[Any, Any]:
    """The weights and the tokenizer, on a GPU if there is one. Neither pickles nor a repository's code are run."""
    require()
    import torch
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    device = torch.accelerator.current_accelerator(check_available=True)
    # Without instructions for it, a CPU is many times slower at 16 bits than at 32.
    narrow = device or torch.cpu._is_avx512_bf16_supported()
    source = str(Path(name).expanduser())
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False)
        if not tokenizer.chat_template:
            raise ValueError("it has no chat template")
        weights: Any = transformers.AutoModelForCausalLM.from_pretrained(
            source, dtype=torch.bfloat16 if narrow else torch.float32, use_safetensors=True, trust_remote_code=False
        )
    except (OSError, ValueError) as error:
        raise BadInput(
            f"Cannot load local:{name}: {str(error).splitlines()[0]}\nName an instruction-tuned Hugging Face model, "
            "its folder, or a folder in which `chatreport learn` has adopted adapters."
        ) from None
    return weights.to(device or "cpu"), tokenizer


def prompt_ids(tokenizer: Any, system: str, prompt: str) -> list[int]:
    chat = [{"role": "system", "content": system}, {"role": "user", "content": prompt}]
    return tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_dict=False, enable_thinking=False)


class Engine:
    """One copy of a base model's weights, shared by all of its adapters."""

    def __init__(self, name: str) -> None:
        self._weights, self._tokenizer = load(name)
        from llguidance.hf import from_tokenizer

        self._vocabulary = from_tokenizer(self._tokenizer, self._weights.get_output_embeddings().out_features)
        self._states: dict[tuple[str, str], tuple[list[int], Any]] = {}

    def reply(
        self, system: str, prompt: str, schema: dict[str, Any] | None, adapter: Path | None, limit: int
    ) -> tuple[str, int, int]:
        """The text, which is free if there is no schema, and the tokens in and out."""
        import torch
        from llguidance import LLMatcher

        free = LLMatcher.grammar_from_regex("(?s:.*)")
        rules = LLMatcher.grammar_from_json_schema(schema, _SPACING) if schema else free
        with _lock, torch.no_grad():
            key, asked = (self._switch(adapter), system), prompt_ids(self._tokenizer, system, prompt)
            grammar = LLMatcher(self._vocabulary, rules, log_level=0)
            ids, (read, state) = list(asked), self._recall(key, asked)
            while not grammar.is_stopped() and len(ids) < len(asked) + limit:
                if not (tokens := grammar.compute_ff_tokens()):  # what the schema dictates costs no pass of its own
                    fresh = torch.tensor([ids[read:]], device=self._weights.device)
                    output = self._weights(fresh, cache=state, use_cache=True, logits_to_keep=1)
                    read, state = len(ids), output[1]
                    tokens = [_choose(output.logits[0, -1].float().cpu().numpy(), grammar.compute_logit_bias())]
                grammar.consume_tokens(tokens)
                ids += tokens
            self._states = dict([*self._states.items(), (key, (ids[:read], state))][-REMEMBERED:])
        written = ids[len(asked) :]
        return self._tokenizer.decode(written, skip_special_tokens=True), len(asked), len(written)

    def _recall(self, key: tuple[str, str], ids: list[int]) -> tuple[int, Any]:
        before, state = self._states.pop(key, ([], None))
        shared = [*(old == new for old, new in zip(before, ids[:-1], strict=False)), False].index(False)
        # Sliding windows and recurrent layers cannot be wound back.
        if not shared or any(type(layer).__name__ != "DynamicLayer" for layer in getattr(state, "layers", [None])):
            return 0, None
        if shared < len(before):
            state.crop(shared - len(before))
        return shared, state

    def _switch(self, adapter: Path | None) -> str:
        loaded = getattr(self._weights, "peft_config", {})
        if adapter is None:
            if loaded:
                self._weights.disable_adapters()
            return ""
        name = hashlib.sha256(f"{adapter} {adapter.stat().st_mtime_ns}".encode()).hexdigest()[:16]
        if name not in loaded:
            with warnings.catch_warnings(action="ignore"):  # peft warns of a second adapter, which is what we want
                self._weights.load_adapter(str(adapter), name)
        self._weights.set_adapter(name)
        self._weights.enable_adapters()
        return name


def _choose(scores: Any, allowed: bytes) -> int:
    import numpy as np

    if dice := _dice.get():
        scores = scores / TEMPERATURE + dice.gumbel(
            size=len(scores)
        )  # the highest is then a draw from the model's distribution
    return int(np.where(np.frombuffer(allowed, np.uint8), scores, -np.inf).argmax())


_engine = cache(Engine)


def chat(name: str, schema: type[BaseModel], shape: dict[str, Any] | None, limit: int) -> Any:
    """A reply type's `role` picks its adapter. One with none, as in a report, is written by the base model."""
    from langchain_core.messages import AIMessage
    from langchain_core.runnables import RunnableLambda

    learned, adapter = Learned.of(f"local:{name}"), None
    if learned and (folder := learned.adapters.get(getattr(schema, "role", ""))):
        adapter = (Path(name).expanduser() / folder).resolve()
        if not (adapter / "adapter_model.safetensors").exists():
            raise BadInput(f"{adapter} has lost its weights. Run `chatreport learn` again.")
    with _lock:
        engine = _engine(learned.base if learned else name)

    def invoke(messages: list[tuple[str, str]]) -> AIMessage:
        text, read, written = engine.reply(messages[0][1], messages[1][1], shape, adapter, limit)
        usage = {"input_tokens": read, "output_tokens": written, "total_tokens": read + written}
        return AIMessage(text, usage_metadata=usage)

    return RunnableLambda(invoke)
