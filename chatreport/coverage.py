"""What our earlier notes said of a company, so that the next can show old against new."""

import hashlib
from datetime import date
from pathlib import Path

from pydantic import ValidationError

from chatreport.errors import BadInput
from chatreport.labels import Label, visible_to
from chatreport.modelling import Stance
from chatreport.settings import home, write_whole


def _folder(company: str) -> Path:
    return home() / "coverage" / hashlib.sha256(company.encode()).hexdigest()[:16]


def remember(company: str, stance: Stance, audience: Label) -> None:
    """A second note of the same day replaces the first."""
    write_whole(_folder(company) / f"{stance.day}.{audience}.json", stance.model_dump_json(indent=1))


def last_note(company: str, before: date, audience: Label) -> Stance | None:
    files = [file for label in visible_to(audience) for file in _folder(company).glob(f"*.{label}.json")]
    if not (earlier := [file for file in files if file.name < str(before)]):
        return None
    try:
        return Stance.model_validate_json(max(earlier).read_bytes())
    except ValidationError:
        raise BadInput(f"{max(earlier)} is damaged, or from a later ChatReport. Upgrade, or delete it.") from None
