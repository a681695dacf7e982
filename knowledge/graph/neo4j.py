"""The graph on a Neo4j server. Community Edition has one database, so each archive keeps to its own node label."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import neo4j
from neo4j.exceptions import AuthError, ConfigurationError, ServiceUnavailable, SessionExpired, TransientError

from chatreport.errors import BadInput, Outage
from knowledge.catalog import Catalog
from knowledge.graph.base import RELATIONS, Arrow, Graph, Session
from knowledge.records import Relation
from knowledge.settings import KnowledgeSettings

ROWS = 10_000  # in one transaction


@cache
def _driver(uri: str, user: str, password: str) -> neo4j.Driver:
    return neo4j.GraphDatabase.driver(
        uri, auth=(user, password), telemetry_disabled=True, notifications_min_severity="OFF", connection_timeout=10
    )


class Neo4jSession(Session):
    def __init__(self, catalog: Catalog, label: str, session: neo4j.Session) -> None:
        super().__init__(catalog, label)
        self.session = session

    def run(self, query: str, **parameters: Any) -> list[Any]:
        return self.session.run(query, parameters).values()

    def load(self, relation: Relation, arrows: list[Arrow]) -> None:
        properties = ", ".join(f"{name}: row[{at}]" for at, name in enumerate(Arrow._fields) if at > 1)
        for start in range(0, len(arrows), ROWS):
            rows = arrows[start : start + ROWS]
            keys = sorted({key for arrow in rows for key in arrow[:2]})
            self.run(f"UNWIND $keys AS key MERGE (:{self.label} {{key: key}})", keys=keys)
            self.run(
                f"""UNWIND $rows AS row MATCH (a:{self.label} {{key: row[0]}}) MATCH (b:{self.label} {{key: row[1]}})
                    CREATE (a)-[:{relation} {{{properties}}}]->(b)""",
                rows=[list(row) for row in rows],
            )

    def define(self) -> None:
        self.run(f"CREATE CONSTRAINT {self.label} IF NOT EXISTS FOR (a:{self.label}) REQUIRE a.key IS UNIQUE")
        for relation in RELATIONS:
            self.run(f"CREATE INDEX {relation}_holder IF NOT EXISTS FOR ()-[r:{relation}]-() ON (r.holder)")


class Neo4j(Graph):
    def __init__(self, catalog: Catalog, settings: KnowledgeSettings) -> None:
        super().__init__(catalog)
        self._settings, self._label, self._defined = settings, f"Node_{catalog.id}", False

    @contextmanager
    def _connect(self, write: bool) -> Iterator[Session]:
        settings = self._settings
        try:
            driver = _driver(settings.neo4j_uri, settings.neo4j_user, settings.neo4j_password.get_secret_value())
            with driver.session(database=settings.neo4j_database) as connection:
                session = Neo4jSession(self.catalog, self._label, connection)
                if not self._defined:
                    session.define()
                    self._defined = True
                yield session
        except AuthError:
            raise BadInput("Neo4j refused the login. Mend neo4j_user or neo4j_password under [knowledge].") from None
        except ConfigurationError:
            raise BadInput("Setting [knowledge] neo4j_uri must look like bolt://127.0.0.1:7687.") from None
        except (ServiceUnavailable, SessionExpired, TransientError) as error:
            raise Outage(f"Neo4j does not answer at {settings.neo4j_uri}. Start it, or unset neo4j_uri.") from error

    def _erase(self) -> None:
        with self._connect(write=True) as session:
            # Progress goes first: if this is interrupted, everything is loaded again.
            session.run("MATCH (p:Progress {archive: $archive}) DELETE p", archive=self.catalog.id)
            in_batches = f"IN TRANSACTIONS OF {ROWS} ROWS"
            session.run(f"MATCH (:{self._label})-[r]->() CALL (r) {{ DELETE r }} {in_batches}")
            session.run(f"MATCH (a:{self._label}) CALL (a) {{ DELETE a }} {in_batches}")
