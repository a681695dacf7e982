"""report.html: one file that asks nothing of the network, in which every figure opens its evidence."""

import base64
import hashlib
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from chatreport.publishing import fonts
from chatreport.publishing.edition import Edition
from chatreport.publishing.house import TEMPLATES
from chatreport.publishing.report import plain


def _base64(content: str | bytes) -> str:
    return base64.b64encode(content.encode() if isinstance(content, str) else content).decode()


@cache
def template() -> Template:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"base64": _base64, "plain": plain}
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    return environment.get_template("report.html")


def render(edition: Edition) -> str:
    report, script = edition.report, (TEMPLATES / "evidence.js").read_text("utf-8")
    characters = "".join(set(edition.model_dump_json(exclude={"pictures"}) + "×÷−“”[]0123456789"))
    characters += characters.upper()
    return template().render(
        **dict(edition),
        colours=edition.colours(),
        logo=edition.house.logo_png(),
        faces=fonts.css(characters, fonts.BOLD, fonts.SERIF),
        style=(TEMPLATES / "report.css").read_text("utf-8"),
        script=script,
        script_hash=_base64(hashlib.sha256(script.encode()).digest()),
        cited={citation.number for citation in report.citations},
        data={
            "evidence": {key: each.model_dump(exclude_defaults=True) for key, each in report.evidence.items()},
            "citations": {citation.number: citation.model_dump() for citation in report.citations},
            "words": edition.words,
        },
    )
