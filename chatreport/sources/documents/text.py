"""Text in English and Chinese: its spaces and its sentences."""

import re

from chatreport.sources.documents.wording import wording

HAN = "\u3000-\u303f\u3400-\u9fff\uff00-\uffef"
_HAN = re.compile(f"[{HAN}]")
_STOP = re.compile(r"[。！？]+[”’」）]*|[.!?][\"”’')]*(?=\s+[\"“‘(\[$]?(?:[A-Z0-9\u3400-\u9fff]|[a-z][A-Z]))")
_FINISHED = re.compile(r"[.!?。！？][\"”’'」)）]*$")
_GAP_IN_CHINESE = re.compile(f"(?<=[{HAN}]) (?=[{HAN}\\d])|(?<=[\\d%]) (?=[{HAN}])")
_INVISIBLE = re.compile("\x1b\\[[0-9;]{0,12}m|[\x00-\x08\x0e-\x1b\u00ad\u200b-\u200f\ufeff]")


def tidy(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def close_up(text: str) -> str:
    """Take out the spaces that typesetting leaves in Chinese prose."""
    return text if text.isascii() else _GAP_IN_CHINESE.sub("", text)


def is_chinese(text: str) -> bool:
    return len(_HAN.findall(text[:400])) * 5 > len(text[:400])


def join(before: str, after: str) -> str:
    """Two pieces of one text. Chinese, and a word broken at its hyphen, take no space."""
    if not (before and after) or _HAN.match(before[-1]) or _HAN.match(after[0]):
        return before + after
    return before + ("" if before[-1] == "-" and before[-2:-1].isalpha() else " ") + after


def finished(text: str) -> bool:
    return bool(_FINISHED.search(text[-6:]))


def sentences(text: str) -> list[str]:
    """Each sentence as it stands in the text."""
    found, start = [], 0
    for stop in _STOP.finditer(text):
        if stop[0] != "." or not _abbreviated(text[max(start, stop.start() - 12) : stop.start()]):
            found.append(text[start : stop.end()].strip())
            start = stop.end()
    return [sentence for sentence in (*found, text[start:].strip()) if sentence]


def _abbreviated(before: str) -> bool:
    word = before.rpartition(" ")[2].lstrip('(“"')
    return word.lower() in wording()["abbreviations"] or bool(re.fullmatch(r"(?:[A-Z]\.)*[A-Z]", word))


def width(text: str) -> int:
    """Its length, with Chinese counted double: it says as much, and takes as much room, in half the characters."""
    return len(text) * (2 if not text.isascii() and is_chinese(text) else 1)
