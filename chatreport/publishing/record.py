"""report.json: the Report itself, with a flat list of its exhibits. It can be read back as a Report."""

import json
import re
from pathlib import Path

from chatreport.publishing.edition import CHARTS, Edition
from chatreport.publishing.report import plain

NAME = "report.json"


def render(edition: Edition, digests: dict[str, str]) -> str:
    exhibits = [
        {"number": panel.number, "kind": panel.kind, "title": plain(panel.title)}
        | {"source": panel.source, "note": panel.note, "file": panel.picture}
        | {"body": json.loads(panel.body.model_dump_json())}
        for panel in edition.panels()
    ]
    record = json.loads(edition.report.model_dump_json()) | {"exhibits": exhibits, "digests": digests}
    return json.dumps(record, ensure_ascii=False, indent=1) + "\n"


def pictures_in(out: Path) -> list[str]:
    """The chart files of the report that is in `out` now."""
    try:
        names = [exhibit["file"] for exhibit in json.loads((out / NAME).read_bytes())["exhibits"]]
        return [name for name in names if re.fullmatch(rf"{CHARTS}/chart-\d+\.svg", name)]
    except (OSError, ValueError, KeyError, TypeError):
        return []


def digests_in(out: Path) -> dict[str, str]:
    try:
        return dict(json.loads((out / NAME).read_bytes())["digests"])
    except (OSError, ValueError, KeyError, TypeError):
        return {}
