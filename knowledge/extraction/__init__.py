"""Causes and effects from prose: spans, then events, then signed links."""

from chatreport.causal import Pair
from knowledge.extraction.cascade import links, pairs, version
from knowledge.extraction.edges import Link, event
from knowledge.extraction.events import Event

__all__ = ["Event", "Link", "Pair", "event", "links", "pairs", "version"]
