"""Fills a DATA folder from outside services. No source is asked unless the user names it or runs `fetch`."""

from chatreport.sources.fetch.collect import Fetched, refresh, usual_sources
from chatreport.sources.fetch.request import KINDS, SOURCES, enabled

__all__ = ["KINDS", "SOURCES", "Fetched", "enabled", "refresh", "usual_sources"]
