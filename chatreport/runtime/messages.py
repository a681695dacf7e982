"""Typed JSON messages: the only way that work passes between roles."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict

from chatreport.labels import Label


class Body(BaseModel):
    """What a message says. The name of its class is the message's topic."""

    model_config = ConfigDict(frozen=True)


@dataclass(frozen=True)
class Message:
    sender: str
    stage: str
    topic: str
    body: str  # JSON
    label: Label = "public"
    thread: str = ""  # ties together the messages about one piece of work
    kind: Literal["post", "interrupt", "answer"] = "post"
    recipient: str = ""  # a post has none: it goes to whoever subscribes
    id: int = 0  # given by the pool, in the order of commits
