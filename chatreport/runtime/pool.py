"""A run's state in one SQLite file: its messages, who has handled which, memories, stages and model calls."""

import json
import sqlite3
import threading
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import astuple
from pathlib import Path
from typing import Any

from chatreport.errors import BadInput
from chatreport.labels import Label
from chatreport.runtime.messages import Message

FORMAT = 2
SCHEMA = f"""
BEGIN;
CREATE TABLE message (sender, stage, topic, body, label, thread, kind, recipient, id INTEGER PRIMARY KEY);
CREATE TABLE handled (action, message, PRIMARY KEY (action, message));
CREATE TABLE memory (role, key, value, label, PRIMARY KEY (role, key));
CREATE TABLE conditions (stamp);
INSERT INTO conditions VALUES ('');
CREATE TABLE stage (name PRIMARY KEY, seconds);
CREATE TABLE call (key, reply, label, input_tokens, output_tokens, paid, used);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Pool:
    def __init__(self, path: Path | str = ":memory:") -> None:
        self._db = sqlite3.connect(path, check_same_thread=False)
        self._lock = threading.Lock()
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        [(version,)] = self._execute("PRAGMA user_version")
        if version == 0:
            self._db.executescript(SCHEMA)
        elif version != FORMAT:
            raise BadInput(
                f"{path} has format {version}, and this ChatReport reads {FORMAT}. Delete it to start afresh."
            )

    def _execute(self, sql: str, *values: Any) -> list[Any]:
        with self._lock, self._db:
            return self._db.execute(sql, values).fetchall()

    def close(self) -> None:
        self._db.close()

    def messages(self, topic: str = "") -> list[Message]:
        return [Message(*row) for row in self._execute("SELECT * FROM message WHERE ? IN ('', topic)", topic)]

    def handled(self) -> set[tuple[str, int]]:
        return set(self._execute("SELECT * FROM handled"))

    def recall(self, role: str, key: str) -> tuple[Any, Label]:
        rows = self._execute("SELECT value, label FROM memory WHERE role = ? AND key = ?", role, key)
        return (json.loads(rows[0][0]), rows[0][1]) if rows else (None, "public")

    def commit(
        self,
        posts: Iterable[Message],
        handled: Iterable[tuple[str, int]] = (),
        memories: Mapping[tuple[str, str], tuple[Any, Label]] | None = None,
    ) -> None:
        """All or nothing, so that an action's results count once however often it ran."""
        with self._lock, self._db:
            self._db.executemany("INSERT INTO handled VALUES (?, ?)", handled)
            self._db.executemany("INSERT INTO message VALUES (?,?,?,?,?,?,?,?, NULL)", (astuple(m)[:-1] for m in posts))
            self._db.executemany(
                "REPLACE INTO memory VALUES (?, ?, ?, ?)",
                ((*owner, json.dumps(value), label) for owner, (value, label) in (memories or {}).items()),
            )

    def stages(self) -> dict[str, float]:
        """The finished stages and how many seconds each took."""
        return dict(self._execute("SELECT * FROM stage ORDER BY rowid"))

    def finish(self, stage: str, seconds: float) -> None:
        self._execute("INSERT INTO stage VALUES (?, ?)", stage, seconds)

    def begin(self, stamp: str, fresh: bool = False) -> None:
        """Keep the work done so far only if it was done under the same conditions."""
        if self._execute("SELECT stamp FROM conditions") != [(stamp,)]:
            self.restart()
            self._execute("UPDATE conditions SET stamp = ?", stamp)
        if fresh:
            self._execute("DELETE FROM call WHERE NOT paid")

    def restart(self) -> None:
        """Forget the work. The model's replies serve again wherever a prompt is unchanged, and then cost nothing."""
        with self._lock, self._db:
            for table in ("message", "handled", "memory", "stage"):
                self._db.execute(f"DELETE FROM {table}")
            self._db.execute("UPDATE call SET paid = 0, used = 0")

    def file_away(self, path: Path) -> None:
        """Copy a finished run to `path` as its audit trail, and keep only the replies that it used for the next."""
        self._execute("DELETE FROM call WHERE NOT used")
        draft = path.with_suffix(".draft")
        with self._lock, closing(sqlite3.connect(draft)) as copy:
            self._db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        draft.replace(path)
        self.restart()

    def record_call(self, key: str, reply: str | None, label: Label, tokens: tuple[int, int]) -> None:
        """An unusable reply is recorded as None: it cost tokens, but is never served again."""
        self._execute("INSERT INTO call VALUES (?, ?, ?, ?, ?, 1, 1)", key, reply, label, *tokens)

    def reply(self, key: str) -> str | None:
        self._execute("UPDATE call SET used = 1 WHERE key = ? AND NOT used", key)
        rows = self._execute("SELECT reply FROM call WHERE key = ? AND reply IS NOT NULL", key)
        return rows[0][0] if rows else None

    def usage(self) -> dict[str, int]:
        [row] = self._execute("SELECT count(*), total(input_tokens), total(output_tokens) FROM call WHERE paid")
        return dict(zip(("calls", "input_tokens", "output_tokens"), map(int, row), strict=True))
