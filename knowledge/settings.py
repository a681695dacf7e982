"""The [knowledge] table of chatreport.toml."""

from pathlib import Path
from typing import Literal

from pydantic import Field, SecretStr

from chatreport.settings import Settings


class KnowledgeSettings(Settings):
    table = "knowledge"

    policy: Path | None = None  # replaces the packaged policy

    neo4j_uri: str = ""  # unset: Ladybug, embedded
    neo4j_user: str = "neo4j"
    neo4j_password: SecretStr = SecretStr("")
    neo4j_database: str = "neo4j"
    chroma_url: str = ""  # unset: Chroma, embedded

    embedding: str = "Xenova/all-MiniLM-L6-v2"  # a Hugging Face name, a folder, or "none"
    embedding_file: str = "onnx/model_quantized.onnx"
    embedding_reads: Literal["en", "zh", "both"] = "en"
    embedding_pooling: Literal["mean", "first"] = "mean"
    embedding_tokens: int = Field(128, ge=16, le=8192)
    shortlist: int = Field(20, ge=1, le=5000)  # passages that a search may stop to embed
