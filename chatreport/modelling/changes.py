"""What people and the chief may change in the model, and the analyst's assumptions file."""

import re
import tomllib
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, FiniteFloat, ValidationError

from chatreport.errors import BadInput

Rating = Literal["buy", "hold", "sell"]
LARGEST_FILE = 1_000_000  # bytes


class Change(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")
    assumption: str
    year: int | None = None  # fiscal; None for every year
    value: FiniteFloat  # a ratio is a fraction
    reason: str = ""


class Changes(BaseModel):
    """The chief's are kept within each assumption's bounds. The analyst's are not, and win."""

    model_config = ConfigDict(frozen=True, extra="forbid")
    chief: list[Change] = []
    analyst: list[Change] = []
    approved_by: str = ""
    approved_rating: Rating | None = None  # if given, the approval lapses when the model's rating is another
    file: str = ""  # where the analyst's came from


NO_CHANGES = Changes()


def read_changes(path: Path) -> Changes:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise BadInput(f"{path} is larger than {LARGEST_FILE:,} bytes, so it is no assumptions file.")
        saved = tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise BadInput(f"{path} cannot be read ({error.strerror}). Name an assumptions file.") from error
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise BadInput(f'{path}: {error}. Save it as TOML in UTF-8, with percentages in quotes: "12%".') from error
    approval = {key: saved.pop(key) for key in ("approved_by", "approved_rating") if key in saved}
    try:
        changes = [change for id, table in saved.items() for change in _changes(path, id, table)]
        return Changes(analyst=changes, file=path.name, **approval)
    except ValidationError as error:
        fault = error.errors()[0]
        raise BadInput(f"{path}, {fault['loc'][0]}: {fault['msg']}.") from None


def _changes(path: Path, id: str, table: Any) -> list[Change]:
    entries = dict(table) if isinstance(table, dict) else {"value": table}
    reason, changes = entries.pop("reason", ""), []
    for key, value in sorted(entries.items(), key=lambda entry: entry[0] != "value"):  # a year's own comes last, to win
        if not re.fullmatch(r"value|[0-9]{4}", key):
            raise BadInput(f"{path}, [{id}] {key}: use a fiscal year such as 2027, `value` or `reason`.")
        year, number = None if key == "value" else int(key), _number(value, f"{path}, [{id}] {key}")
        changes.append(Change(assumption=id, year=year, value=number, reason=reason))
    return changes


def _number(value: Any, place: str) -> float:
    text = str(value).strip().replace("％", "%")
    if not re.fullmatch(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})? ?%?", text):
        raise BadInput(f'{place}: {value!r} is not a number. Write 0.12 or "12%".')
    return round(float(text[:-1]) / 100, 12) if text.endswith("%") else float(text)
