"""News from the RSS and Atom feeds that the user lists."""

import hashlib
from collections.abc import Iterator
from urllib.parse import quote, urlsplit

from chatreport.errors import BadInput, ChatReportError, Outage
from chatreport.sources.documents.formats import sniff
from chatreport.sources.documents.stories import feed_records
from chatreport.sources.fetch.request import Download, Request
from chatreport.sources.fetch.web import get


class Connector:
    def __init__(self, request: Request) -> None:
        self.request = request
        if not request.settings.feeds:
            raise BadInput("rss has no feeds to read. Give --feed URL, or list feeds under [fetch] in chatreport.toml.")

    def news(self) -> Iterator[list[Download]]:
        """A feed that fails does not keep the others from being read."""
        faults = []
        for feed in self.request.settings.feeds:
            try:
                yield self._read(feed.replace("{id}", quote(self.request.id, safe="")))
            except ChatReportError as fault:
                faults.append(fault)
        if faults:
            raise type(faults[0])(" ".join(map(str, faults)))

    def _read(self, url: str) -> list[Download]:
        body, host = get("rss", url, self.request.settings.timeout), urlsplit(url).hostname or ""
        form, text = sniff(body, host)
        if form != "feed":
            raise Outage(f"{host} sent a page instead of its feed. Check the address, or try again later.")
        return self.request.stories(f"rss_{hashlib.sha256(url.encode()).hexdigest()[:8]}.json", feed_records(text))
