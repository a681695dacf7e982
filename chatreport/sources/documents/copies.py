"""The same document, saved twice or in two formats, and the same story from several outlets."""

import re
from collections import defaultdict

from chatreport.sources.documents.parsed import Unsettled

SHARED = 0.4  # of the shorter one's phrases; two transcribers of one call share more, a release and its slides fewer


class Copies:
    def __init__(self) -> None:
        self._seen: dict[object, list[Unsettled]] = defaultdict(list)

    def objection(self, document: Unsettled) -> str:
        """Why the document adds nothing to those shown before it, if it does not."""
        alike = self._seen[_shelf(document)]
        for other in alike[:10]:
            if document.parsed.story or _overlap(document, other):
                return f"the same document as {other.file}"
        alike.append(document)
        return ""


def _shelf(document: Unsettled) -> object:
    """What two copies must have in common, so that no others need be compared."""
    if document.parsed.form and document.period_end:
        return document.parsed.form, document.period_end
    if document.parsed.story:  # companies give the same title to announcements years apart
        return _letters(document.title), document.kind == "news" or (document.published, document.passages[0].place)
    return _letters("".join(passage.text for passage in document.passages))


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


def _overlap(one: Unsettled, other: Unsettled) -> bool:
    first, second = _phrases(one), _phrases(other)
    return len(first & second) >= SHARED * min(len(first), len(second))


def _phrases(document: Unsettled) -> set[tuple[str, ...]]:
    words = re.findall(r"[a-z\d]+|\w", " ".join(passage.text for passage in document.passages).lower())
    return set(zip(words, words[1:], words[2:], words[3:], strict=False))
