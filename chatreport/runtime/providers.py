"""Model providers' quirks in one table, and the LangChain client for each."""

import os
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, PositiveFloat, PositiveInt

from chatreport.errors import BadInput
from chatreport.runtime import local
from chatreport.settings import Settings

if TYPE_CHECKING:
    from langchain_core.runnables import Runnable

# How a structured reply is asked for: by a schema that the server enforces, by JSON mode, or by the prompt alone.
Mode = Literal["json_schema", "json_object", "prompt"]


@dataclass(frozen=True)
class Provider:
    client: str  # LangChain's name for it
    key: str = ""  # the environment variable that holds its key
    url: str | None = None
    mode: Mode = "prompt"
    context: int = 32_000
    max_output: int = 8_000  # reasoning models count their thoughts in this
    concurrency: int = 24
    timeout: float = 180


PROVIDERS = {
    "openai": Provider("openai", "OPENAI_API_KEY", mode="json_schema"),
    "anthropic": Provider("anthropic", "ANTHROPIC_API_KEY"),
    "deepseek": Provider("openai", "DEEPSEEK_API_KEY", "https://api.deepseek.com", "json_object"),
    "qwen": Provider("openai", "DASHSCOPE_API_KEY", "https://dashscope.aliyuncs.com/compatible-mode/v1", "json_object"),
    "ollama": Provider("ollama", mode="json_schema", context=8_192, max_output=1_024, concurrency=1, timeout=900),
    "local": Provider("local", mode="json_schema", context=8_192, max_output=1_024, concurrency=1),
}


class ModelSettings(Settings):
    """What is left unset comes from the provider's row above."""

    table = "model"
    name: str | None = None
    base_url: str | None = None
    roles: dict[str, str] = {}  # role: PROVIDER:NAME, where it differs from `name`
    modes: dict[str, Mode] = {}  # by provider
    context: PositiveInt | None = None
    max_output: PositiveInt | None = None
    concurrency: PositiveInt | None = None
    timeout: PositiveFloat | None = None
    budget: PositiveInt = 400_000


def client(provider: Provider, name: str, schema: type[BaseModel]) -> "Runnable[Any, Any]":
    """A chat model that neither retries, which is Prefect's job, nor parses, since we forgive more than it does."""
    from langchain_core.utils.function_calling import convert_to_openai_function

    strict = convert_to_openai_function(schema, strict=True)
    if provider.client == "local":
        shape = strict["parameters"] if provider.mode == "json_schema" else None
        return local.chat(name, schema, shape, provider.max_output)
    from langchain.chat_models import init_chat_model

    options: dict[str, Any] = {"timeout": provider.timeout, "max_retries": 0, "max_tokens": provider.max_output}
    if provider.key:
        # A server of one's own often needs no key, but the clients insist on one.
        options["api_key"] = os.environ.get(provider.key) or "none"
    if provider.client == "ollama":
        options = {
            "num_ctx": provider.context,  # or Ollama cuts the prompt silently
            "num_predict": provider.max_output,
            "temperature": 0.3,
            "format": {"json_schema": strict["parameters"], "json_object": "json"}.get(provider.mode),
            "client_kwargs": {"timeout": provider.timeout},
        }
    elif provider.client == "openai":
        body: dict[str, Any] = {} if provider.mode == "prompt" else {"response_format": {"type": provider.mode}}
        if provider.mode == "json_schema":
            shape = {"name": strict["name"], "strict": True, "schema": strict["parameters"]}
            body["response_format"]["json_schema"] = shape
        if provider.url and "api.openai.com" not in provider.url:
            body["max_tokens"] = options.pop("max_tokens")  # compatible servers ignore OpenAI's newer name for it
        options |= {"extra_body": body, "use_responses_api": False}
    if provider.url:
        options["base_url"] = provider.url
    try:
        return init_chat_model(name, model_provider=provider.client, **options)
    except (ImportError, ValueError) as error:
        known = ", ".join(PROVIDERS)
        raise BadInput(f"Cannot use the provider {provider.client} ({known} are built in): {error}") from None
