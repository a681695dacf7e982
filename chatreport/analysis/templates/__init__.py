"""Report templates: a type's standard outline, as a package file that a user can copy and change."""

from functools import cache
from pathlib import Path
from typing import Literal

import yaml
from charset_normalizer import from_bytes
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from chatreport.analysis.exhibits.request import Request
from chatreport.analysis.study import drawers, rules
from chatreport.errors import BadInput
from chatreport.ledger import Lang

FILES = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.yaml"))}
LARGEST = 100_000  # bytes


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Words(_Strict):
    """Either language stands in for the other, so that a user's template needs only one."""

    en: str = ""
    zh: str = ""

    def __getitem__(self, lang: Lang) -> str:
        return str(getattr(self, lang) or self.en or self.zh)


class Part(_Strict):
    id: str = Field(pattern=r"^[\w-]{1,40}$")
    heading: Words
    findings: dict[str, list[Request]]


class Appendix(_Strict):
    heading: Words
    exhibits: list[Request]


class Template(_Strict):
    name: Words
    subject: Literal["company", "industry"]
    peers: bool = False  # whether a company's peers are looked for and loaded
    words: int = Field(60, ge=20, le=200)  # about how long a model makes each paragraph
    title: list[str | list[str]]  # findings, or groups of them: the first two that are found make the title
    front: dict[Literal["call", "key_data", "chart", "table"], Request | list[Request]]  # the first that can be made
    sections: list[Part] = Field(min_length=1, max_length=30)
    summary: list[list[str]]
    appendix: Appendix

    @property
    def findings(self) -> list[str]:
        return [id for part in self.sections for id in part.findings]

    @property
    def front_exhibits(self) -> dict[str, list[Request]]:
        return {place: wanted if isinstance(wanted, list) else [wanted] for place, wanted in self.front.items()}

    @property
    def forms(self) -> set[str]:
        groups = (*map(self.exhibits, self.findings), *self.front_exhibits.values(), self.appendix.exhibits)
        return {request.form for group in groups for request in group}

    def home(self, finding: str) -> Part | None:
        return next((part for part in self.sections if finding in part.findings), None)

    def exhibits(self, finding: str) -> list[Request]:
        return [request for part in self.sections for request in part.findings.get(finding, [])]


@cache
def template(name: str) -> Template:
    return Template.model_validate(yaml.load(FILES[name].read_bytes(), yaml.CSafeLoader))


def read(path: Path) -> Template:
    """A user's own, which may use any finding or exhibit that ours do."""
    mend = "Start from one that `chatreport template` prints."
    try:
        if path.stat().st_size > LARGEST:
            raise BadInput(f"{path} is over {LARGEST:,} bytes, so it is no template. {mend}")
        own = Template.model_validate(yaml.safe_load(str(from_bytes(path.read_bytes()).best())))
    except ValidationError as error:
        fault = error.errors()[0]
        raise BadInput(f"{path}, {'.'.join(map(str, fault['loc'])) or 'top'}: {fault['msg']}. {mend}") from None
    except (OSError, yaml.YAMLError, RecursionError) as error:
        raise BadInput(f"{path} cannot be read: {' '.join(str(error).split())}. {mend}") from None
    ours = [template(name) for name in FILES]
    for kind, used, known in (
        ("finding", set(own.findings), {*rules(), *(id for each in ours for id in each.findings)}),
        ("exhibit form", own.forms, {*drawers(), *(form for each in ours for form in each.forms)}),
    ):
        if unknown := sorted(used - known):
            raise BadInput(f"{path}: there is no {kind} {unknown[0]!r}. There are: {', '.join(sorted(known))}.")
    if len({part.id for part in own.sections}) < len(own.sections) or len(set(own.findings)) < len(own.findings):
        raise BadInput(f"{path}: a section's id or a finding is there twice. Keep one.")
    return own
