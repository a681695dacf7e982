"""Text as the keyword index sees it. Chinese has no spaces, so it is indexed by pairs of characters."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Literal

HAN = re.compile(r"[\u3400-\u9fff]+")
MAX_TERMS = 64


def terms(text: str) -> str:
    return HAN.sub(_pairs, unicodedata.normalize("NFKC", text))


def language(text: str) -> Literal["en", "zh"]:
    return "zh" if 20 * sum(map(len, HAN.findall(text))) > len(text) else "en"


def match(query: str, company: str) -> str:
    """An FTS5 expression for any word of the query, or "" if it has none. Each is quoted, so none is an operator."""
    words = [word for word in dict.fromkeys(re.findall(r"[^\W_]+", terms(query).lower())) if word not in _stopwords()]
    if not words:
        return ""
    quoted = (f'"{word}"*' if len(word) == 1 and HAN.match(word) else f'"{word}"' for word in words[:MAX_TERMS])
    wanted = f"terms : ({' OR '.join(quoted)})"
    return f'company : "c{company.encode().hex()}" AND {wanted}' if company else wanted


def _pairs(run: re.Match[str]) -> str:
    text = run[0]
    return f" {' '.join(map(str.__add__, text, text[1:])) or text} "


@cache
def _stopwords() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("stopwords.txt").read_text("utf-8").split())
