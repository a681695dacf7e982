"""One waking of one role: all that it may read, use and say."""

from collections.abc import Callable
from typing import Any, Concatenate, Generic, Literal, ParamSpec, TypeVar

from chatreport.errors import Denied
from chatreport.labels import Label, highest
from chatreport.runtime.messages import Body, Message
from chatreport.runtime.pool import Pool
from chatreport.runtime.team import Action, Team

Kit = TypeVar("Kit")
B = TypeVar("B", bound=Body)
P = ParamSpec("P")
R = TypeVar("R")


class Turn(Generic[Kit]):
    """Nothing that a turn posts or remembers takes effect until its action succeeds.

    Its label rises with everything that it reads, and goes on everything that it then writes.
    """

    def __init__(self, team: Team, pool: Pool, stage: str, action: Action, woken_by: tuple[Message, ...]) -> None:
        self._team, self._pool, self._action, self._last = team, pool, action, woken_by[-1]
        self.stage, self.role = stage, team.roles[action.role]
        self.kit: Kit = team.equip(self.role)
        self.thread = "" if action.gathers else self._last.thread
        self.label = highest(message.label for message in woken_by)
        self.posts: list[Message] = []
        self.memories: dict[tuple[str, str], tuple[Any, Label]] = {}

    def saw(self, *labels: Label) -> None:
        self.label = highest((self.label, *labels))

    def may_read(self, topic: type[Body]) -> bool:
        return topic in (self._action.topic, *self._action.reads)

    def read(self, topic: type[B], thread: str | None = None) -> list[B]:
        """The pool's messages on a topic, oldest first."""
        if not self.may_read(topic):
            raise Denied(f"{self._action.name} does not subscribe to {topic.__name__}.")
        messages = [
            message
            for message in self._pool.messages(topic.__name__)
            if self.role.may_see(message.label) and thread in (None, message.thread)
        ]
        self.saw(*(message.label for message in messages))
        return [topic.model_validate_json(message.body) for message in messages]

    def use(self, tool: Callable[Concatenate["Turn[Kit]", P], R], *args: P.args, **kwargs: P.kwargs) -> R:
        if tool.__name__ not in self.role.tools:
            raise Denied(f"The policy does not grant the {self.role.name} the tool {tool.__name__}.")
        return tool(self, *args, **kwargs)

    def recall(self, key: str) -> Any:
        value, label = self.memories.get((self.role.name, key)) or self._pool.recall(self.role.name, key)
        self.saw(label)
        return value

    def remember(self, key: str, value: Any) -> None:
        self.memories[self.role.name, key] = value, self.label

    def post(self, body: Body, thread: str | None = None) -> None:
        self._send(body, "post", "", self.thread if thread is None else thread)

    def can_interrupt(self, role: str) -> bool:
        return self._team.roles[role].may_see(self.label)

    def interrupt(self, role: str, request: Body) -> None:
        """Ask another role, ahead of its queued work. The answer wakes a new turn on the same thread."""
        if not self.can_interrupt(role):
            raise Denied(f"The {role} is not cleared for a request made from {self.label} knowledge.")
        self._send(request, "interrupt", role, self.thread)

    def answer(self, body: Body) -> None:
        self._send(body, "answer", self._last.sender, self.thread)

    def _send(self, body: Body, kind: Literal["post", "interrupt", "answer"], recipient: str, thread: str) -> None:
        topic, text = type(body).__name__, body.model_dump_json()
        self.posts.append(Message(self.role.name, self.stage, topic, text, self.label, thread, kind, recipient))
