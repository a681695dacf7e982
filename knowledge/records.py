"""What is handed to the catalog to store. Making it touches no store, so any worker can."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from chatreport.passages import Document

Relation = Literal["CAUSES", "NAMES", "CALLED", "MEMBER_OF", "PART_OF", "MAKES", "SUPPLIES"]


class Statement(NamedTuple):
    """One arrow of the graph, from tail to head, as one document states it."""

    relation: Relation
    tail: str
    head: str
    sign: int = 0
    weight: float = 1.0  # 0 keeps it on record but out of the graph
    passage: int | None = None  # the position in its document of the passage that says so
    detail: str = ""


@dataclass(frozen=True)
class Record:
    document: Document
    statements: list[Statement] = field(default_factory=list)
    stamp: str = ""  # for a DATA document: changes when it or the rules of extraction do
    timeless: bool = False  # reference tables hold on any date; undated prose is known only from when it was ingested
