"""The three stores of one home. Each is opened when first used, and none stays locked between uses."""

from functools import cached_property

from chatreport.settings import home
from knowledge.catalog import Catalog
from knowledge.embedding import Embedder
from knowledge.graph import Graph, open_graph
from knowledge.settings import KnowledgeSettings
from knowledge.vectors import Vectors


class Stores:
    def __init__(self, settings: KnowledgeSettings | None = None) -> None:
        self.settings = settings or KnowledgeSettings.load()
        self.catalog = Catalog(home() / "knowledge")
        self.vectors = Vectors(self.catalog, Embedder(self.settings), self.settings.chroma_url)

    @cached_property
    def graph(self) -> Graph:
        return open_graph(self.catalog, self.settings)
