"""The causal graph and the industry chain, in Neo4j if a URI is set and in Ladybug otherwise."""

from knowledge.catalog import Catalog
from knowledge.graph.base import Graph, Session, Step
from knowledge.settings import KnowledgeSettings

__all__ = ["Graph", "Session", "Step", "open_graph"]


def open_graph(catalog: Catalog, settings: KnowledgeSettings) -> Graph:
    if settings.neo4j_uri:
        from knowledge.graph.neo4j import Neo4j

        return Neo4j(catalog, settings)
    from knowledge.graph.ladybug import Ladybug

    return Ladybug(catalog)
