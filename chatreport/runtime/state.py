"""The state manager: it wakes each action whose messages have arrived, and moves a run through its stages."""

import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from typing import Any

from chatreport.runtime.messages import Body, Message
from chatreport.runtime.pool import Pool
from chatreport.runtime.team import Action, Team
from chatreport.runtime.turn import B, Turn


@dataclass(frozen=True)
class Wake:
    """An action with the messages that wake it."""

    stage: str
    action: Action
    messages: tuple[Message, ...]

    @property
    def receipts(self) -> set[tuple[str, int]]:
        return {(self.action.name, message.id) for message in self.messages}

    @property
    def title(self) -> str:
        """ "Researcher writes · margins", from the name of the action's function and the thread."""
        doing = f"{self.action.role.capitalize()} {self.action.perform.__name__}".replace("_", " ")
        thread = "" if self.action.gathers else self.messages[-1].thread
        return f"{doing} · {thread}" if thread else doing


class Run:
    # Without a __dict__, an orchestrator that records its parameters cannot look inside.
    __slots__ = ("pool", "team")

    def __init__(self, team: Team, pool: Pool) -> None:
        self.team, self.pool = team, pool

    def start(self, brief: Body) -> None:
        """Post the user's brief, unless the run is resuming."""
        if not self.pool.messages():
            self.pool.commit([Message("user", self.team.stages[0], type(brief).__name__, brief.model_dump_json())])

    def read(self, topic: type[B]) -> list[B]:
        """What was posted on a topic, oldest first. This is for the run's owner: a role reads through its turn."""
        return [topic.model_validate_json(message.body) for message in self.pool.messages(topic.__name__)]

    def perform(self, wake: Wake) -> None:
        """Run an action and commit what it did. After a failure it can simply be called again."""
        turn: Turn[Any] = Turn(self.team, self.pool, wake.stage, wake.action, wake.messages)
        wake.action.perform(turn, wake.action.topic.model_validate_json(wake.messages[-1].body))
        self.pool.commit(turn.posts, wake.receipts, turn.memories)

    def work(self, stage: str, submit: Callable[[Wake], Future[Any]]) -> None:
        """Submit each action as its messages arrive, until none is ready. `submit` must have `perform` called."""
        if stage in self.pool.stages():
            return
        began, running = time.monotonic(), dict[Future[Any], Wake]()
        try:
            while True:
                for wake in self._ready(stage, list(running.values())):
                    running[submit(wake)] = wake
                if not running:
                    break
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    del running[future]
                    future.result()
        except Exception:
            wait(running)  # what is under way gets committed, so that a resumed run does not pay for it again
            raise
        self.pool.finish(stage, time.monotonic() - began)

    def _ready(self, stage: str, running: list[Wake]) -> list[Wake]:
        taken = self.pool.handled().union(*(wake.receipts for wake in running))
        messages, queued, gathering = self.pool.messages(), [], []
        for action in (action for action in self.team.actions if stage in action.during):
            role = self.team.roles[action.role]
            unread = tuple(
                message
                for message in messages
                if action.subscribes_to(message) and role.may_see(message.label)
                if (action.name, message.id) not in taken
            )
            if not action.gathers:
                queued += [Wake(stage, action, (message,)) for message in unread]
            elif unread:
                gathering.append(Wake(stage, action, unread))
        if not queued and not running:
            return gathering[:1]
        busy, ready = Counter(wake.action.role for wake in running), []
        for wake in sorted(queued, key=lambda wake: (wake.messages[0].kind == "post", wake.messages[0].id)):
            busy[wake.action.role] += 1
            if busy[wake.action.role] <= self.team.roles[wake.action.role].capacity:
                ready.append(wake)
        return ready
