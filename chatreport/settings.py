"""Where state lives, and how each part reads its settings: arguments, then the environment, then chatreport.toml."""

import os
import tomllib
from pathlib import Path
from typing import Any, ClassVar, Self
from uuid import uuid4

from platformdirs import user_data_path
from pydantic import BaseModel, ConfigDict, ValidationError

from chatreport.errors import BadInput


def home() -> Path:
    path = Path(os.environ.get("CHATREPORT_HOME") or user_data_path("chatreport")).expanduser().resolve()
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


def write_whole(path: Path, text: str) -> None:
    """A reader finds the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}")
    draft.write_text(text, "utf-8")
    draft.replace(path)


class Settings(BaseModel):
    """One table of chatreport.toml. Its `key` can also be set as CHATREPORT_<TABLE>_<KEY>."""

    model_config = ConfigDict(extra="forbid", frozen=True)
    table: ClassVar[str]

    @classmethod
    def load(cls, **given: Any) -> Self:
        """Read the table. Arguments that are None count as not given."""
        file = Path(os.environ.get("CHATREPORT_CONFIG", "chatreport.toml"))
        names = {key: f"CHATREPORT_{cls.table}_{key}".upper() for key in cls.model_fields}
        try:
            saved = tomllib.loads(file.read_text("utf-8-sig")) if file.exists() else {}
            return cls.model_validate(
                saved.get(cls.table, {})
                | {key: os.environ[name] for key, name in names.items() if name in os.environ}
                | {key: value for key, value in given.items() if value is not None}
            )
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise BadInput(f"{file}: {error}. Save it as TOML in UTF-8.") from error
        except ValidationError as error:
            faults = "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            raise BadInput(f"Setting [{cls.table}] {faults}. Mend it in {file}, the environment or a flag.") from None
