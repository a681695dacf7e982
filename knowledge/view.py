"""What one reader may see. Every query of every store takes a view."""

import hashlib
import json
from dataclasses import dataclass
from datetime import date
from typing import Any

from chatreport.labels import LABELS, Label


@dataclass(frozen=True)
class View:
    clearance: Label
    as_of: date
    documents: frozenset[str] = frozenset()  # ids of the DATA documents that are in sight, beside the archive

    @property
    def parameters(self) -> dict[str, Any]:
        return {"level": LABELS.index(self.clearance), "as_of": day(self.as_of)}

    @property
    def sql(self) -> dict[str, Any]:
        """The parameters of VISIBLE."""
        return self.parameters | {"documents": json.dumps(sorted(self.documents))}

    @property
    def cypher(self) -> dict[str, Any]:
        """The parameters of VISIBLE_EDGE. Ladybug cannot type an empty list, so -1 stands in for no document."""
        return self.parameters | {"documents": [number(document) for document in sorted(self.documents)] or [-1]}


VISIBLE = """d.level <= :level AND d.known <= :as_of
             AND (d.source IS NOT NULL OR d.id IN (SELECT value FROM json_each(:documents)))"""
VISIBLE_EDGE = "r.level <= $level AND r.known <= $as_of AND (r.archived OR r.document IN $documents)"


def day(when: date) -> int:
    """20260131: a date that all three stores compare alike."""
    return when.year * 10_000 + when.month * 100 + when.day


def number(text: str) -> int:
    """A stable 60-bit stand-in for an id, which the graph filters several times faster than a string."""
    return int(hashlib.sha256(text.encode()).hexdigest()[:15], 16)
