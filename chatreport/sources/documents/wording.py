"""The phrases by which documents are recognised and cleaned, read from wording.yaml."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def wording() -> dict[str, Any]:
    return yaml.load((files(__package__) / "wording.yaml").read_text("utf-8"), yaml.CSafeLoader)


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Any of the phrases listed under `name`, in any letter case."""
    return re.compile("|".join(f"(?:{phrase})" for phrase in wording()[name]), re.IGNORECASE)
