"""A sentence encoder in ONNX form. It runs here, so no text leaves the machine to be embedded."""

import hashlib
import logging
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chatreport.errors import BadInput
from knowledge.settings import KnowledgeSettings

if TYPE_CHECKING:
    import numpy as np

log = logging.getLogger("chatreport")


class Embedder:
    def __init__(self, settings: KnowledgeSettings) -> None:
        self.settings = settings
        self.name = settings.embedding
        self.languages = ("en", "zh") if settings.embedding_reads == "both" else (settings.embedding_reads,)
        recipe = settings.model_dump_json(include={key for key in dict(settings) if key.startswith("embedding")})
        self.fingerprint = hashlib.sha256(recipe.encode()).hexdigest()[:12]  # vectors compare only within one
        self._lock = threading.Lock()
        self._tried = self.name.lower() in ("", "none")
        self._session: Any = None
        self._tokenizer: Any = None

    def available(self) -> bool:
        """Loads the model when first asked."""
        with self._lock:
            if not self._tried:
                self._load()
                self._tried = True
            return self._session is not None

    def embed(self, texts: Sequence[str]) -> "list[np.ndarray]":
        # One at a time is as fast as batches on a CPU, and a quantised model's output depends on its batch.
        return [self._embed(text) for text in texts]

    def _embed(self, text: str) -> "np.ndarray":
        import numpy as np

        ids = np.array([self._tokenizer.encode(text[: 20 * self.settings.embedding_tokens]).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens = self._session.run(None, {put.name: inputs[put.name] for put in self._session.get_inputs()})[0][0]
        vector = tokens.mean(axis=0) if self.settings.embedding_pooling == "mean" else tokens[0]
        return vector / np.linalg.norm(vector)

    def _load(self) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        try:
            weights, vocabulary = self._file(self.settings.embedding_file), self._file("tokenizer.json")
        except BadInput:
            raise
        except Exception as error:  # the hub's client raises its own errors, its transport's and the system's
            log.warning(
                "The embedding model %s could not be downloaded (%s), so passages are ranked by keywords alone.",
                self.name, type(error).__name__,
            )  # fmt: skip
            return
        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # leave idle cores to the agents
        tokenizer = Tokenizer.from_file(vocabulary)
        tokenizer.no_padding()
        tokenizer.enable_truncation(self.settings.embedding_tokens)
        self._tokenizer = tokenizer
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])

    def _file(self, name: str) -> str:
        folder = Path(self.name).expanduser()
        if folder.is_dir() or folder.is_absolute() or self.name.startswith("."):
            if not (folder / name).is_file():
                raise BadInput(f"{folder / name} is missing. Mend `embedding` or `embedding_file` under [knowledge].")
            return str(folder / name)
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        cached = try_to_load_from_cache(self.name, name)
        return cached if isinstance(cached, str) else hf_hub_download(self.name, name)
