"""The access policy: what each role may read and use, and which models may be sent non-public text."""

import json
import logging
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NoReturn, Self

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from chatreport.errors import BadInput, Denied
from chatreport.labels import Label, highest
from chatreport.settings import home
from knowledge.settings import KnowledgeSettings

log = logging.getLogger("chatreport")

Subject = Literal["market", "statements", "documents", "causes", "chain"]
DEFAULT = Path(__file__).with_name("policy.yaml")


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)  # a misspelt key must not pass for a rule


class Grant(_Strict):
    knowledge: tuple[Subject, ...] = ()
    tools: tuple[str, ...] = ()
    clearance: Label = "public"


class TrustedModel(_Strict):
    name: str
    base_url: str = ""  # unset: only at its provider's own address
    clearance: Label


class Policy(_Strict):
    roles: dict[str, Grant] = {}
    models: tuple[TrustedModel, ...] = ()

    @classmethod
    def load(cls, file: Path | None = None) -> Self:
        """The named file, or the one in the settings, or the packaged one. They are never merged."""
        file = (file or KnowledgeSettings.load().policy or DEFAULT).expanduser()
        try:
            return cls.model_validate(yaml.safe_load(file.read_bytes()) or {})
        except (OSError, yaml.YAMLError) as error:
            raise BadInput(f"{file}: cannot read the access policy: {error}. Start from {DEFAULT}.") from error
        except ValidationError as error:
            faults = "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            raise BadInput(f"{file}: {faults}. Mend it after the pattern of {DEFAULT}.") from None

    def tools(self, role: str) -> frozenset[str]:
        return frozenset(self._grant(role).tools)

    def clearance(self, role: str) -> Label:
        return self._grant(role).clearance

    def model_clearance(self, model_name: str, base_url: str | None = None) -> Label:
        wanted = (model_name, (base_url or "").rstrip("/"))
        return highest(model.clearance for model in self.models if (model.name, model.base_url.rstrip("/")) == wanted)

    def may_read(self, role: str, subject: Subject) -> bool:
        return subject in self._grant(role).knowledge

    def require(self, role: str, subject: Subject) -> None:
        if not self.may_read(role, subject):
            refuse(role, subject)

    def _grant(self, role: str) -> Grant:
        return self.roles.get(role, Grant())


def refuse(role: str, wanted: str) -> NoReturn:
    """Record who asked for which kind of thing. The question itself may be confidential, so it is left out."""
    message = f"The access policy does not grant {wanted} to the role {role!r}."
    log.warning("Refused: %s", message)
    with (home() / "refusals.jsonl").open("a", encoding="utf-8") as record:
        record.write(json.dumps({"time": datetime.now(UTC).isoformat(), "role": role, "wanted": wanted}) + "\n")
    raise Denied(message)
