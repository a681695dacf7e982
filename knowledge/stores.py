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

    def catch_up(self) -> None:
        """Bring the graph and the vectors level with the catalog."""
        self.graph.catch_up()
        self.vectors.catch_up()

    def rebuild(self) -> None:
        """Make the graph and the vectors afresh from the catalog, wherever the settings now put them."""
        self.catalog.compact()
        self.graph.clear()
        self.vectors.clear()
        if self.settings.chroma_url and (self.catalog.folder / "chroma").exists():
            self.vectors.adopt()
        self.catch_up()
