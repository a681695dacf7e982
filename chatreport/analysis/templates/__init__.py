"""Report templates: a type's standard outline, as a package file."""

from functools import cache
from importlib.resources import files
from typing import Literal

import yaml
from pydantic import BaseModel

from chatreport.analysis.exhibits.request import Request
from chatreport.ledger import Lang


class Part(BaseModel):
    id: str
    heading: dict[Lang, str]
    findings: dict[str, list[Request]]


class Appendix(BaseModel):
    heading: dict[Lang, str]
    exhibits: list[Request]


class Template(BaseModel):
    name: dict[Lang, str]
    subject: Literal["company", "industry"]
    front: dict[Literal["call", "key_data", "chart", "table"], Request]  # page one's exhibits
    sections: list[Part]
    summary: list[list[str]]
    appendix: Appendix

    @property
    def findings(self) -> list[str]:
        return [id for part in self.sections for id in part.findings]

    def home(self, finding: str) -> Part | None:
        return next((part for part in self.sections if finding in part.findings), None)

    def exhibits(self, finding: str) -> list[Request]:
        return [request for part in self.sections for request in part.findings.get(finding, [])]


@cache
def template(name: str) -> Template:
    return Template.model_validate(yaml.safe_load((files(__package__) / f"{name}.yaml").read_text("utf-8")))
