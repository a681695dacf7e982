"""A team is roles, what wakes each of them, and the stages that they work in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from chatreport.labels import Label, visible_to
from chatreport.runtime.messages import Body, Message


@dataclass(frozen=True)
class Role:
    name: str
    tools: frozenset[str] = frozenset()
    clearance: Label = "public"
    capacity: int = 16  # how many of its actions may run at once

    def may_see(self, label: Label) -> bool:
        return label in visible_to(self.clearance)


@dataclass(frozen=True)
class Action:
    """Something a role does when a message that it subscribes to arrives: `perform(turn, body)`.

    An action that gathers waits until the team has nothing else to do, and wakes once for all that has arrived.
    """

    role: str
    perform: Callable[[Any, Any], None]
    topic: type[Body]
    during: tuple[str, ...]  # the stages in which the role does this
    sender: str = ""  # only messages from this role
    sent_in: str = ""  # only messages posted in this stage
    gathers: bool = False
    reads: tuple[type[Body], ...] = ()  # topics that it may look up, but that do not wake it

    @property
    def name(self) -> str:
        return f"{self.role}.{self.perform.__name__}"

    def subscribes_to(self, message: Message) -> bool:
        return (
            message.topic == self.topic.__name__
            and message.recipient in ("", self.role)
            and self.sender in ("", message.sender)
            and self.sent_in in ("", message.stage)
        )


@dataclass(frozen=True)
class Team:
    stages: tuple[str, ...]
    roles: Mapping[str, Role]
    actions: Sequence[Action]
    equip: Callable[[Role], Any] = lambda role: None  # what a role works with, such as its model and its accessor
