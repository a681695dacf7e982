from datetime import date

import pytest

from chatreport.errors import BadInput, Outage
from chatreport.ledger import Company
from chatreport.sources.documents import read_documents


def feed(*titles):
    items = (f"<item><title>{title}</title><pubDate>Tue, 04 Mar 2025 09:00:00 GMT</pubDate></item>" for title in titles)
    return f'<?xml version="1.0"?><rss version="2.0"><channel><title>Wire</title>{"".join(items)}</channel></rss>'


def test_items_that_leave_the_feed_are_kept(site, fetch, data):
    site.pages["/feed?q=LUMO"] = feed("Lumo opens a second plant", "Rain is expected")
    fetch("LUMO", ["rss"], feeds=[site.url + "/feed?q={id}"])
    site.pages["/feed?q=LUMO"] = feed("Lumo names a finance chief", "Rain is expected")
    (file,) = fetch("LUMO", ["rss"], feeds=[site.url + "/feed?q={id}"]).written
    stories = read_documents(data / file, file, Company("LUMO", "Lumo", "USD"))
    assert [story.title for story in stories] == ["Lumo names a finance chief", "Lumo opens a second plant"]
    assert {story.published for story in stories} == {date(2025, 3, 4)}
    assert site.agents == {"ChatReport"}


def test_one_broken_feed_does_not_stop_another_or_show_its_key(site, fetch):
    site.pages |= {"/down?key=secret": (500, "", {}), "/up": feed("Lumo opens a second plant")}
    fetched = fetch("LUMO", ["rss"], feeds=[site.url + "/down?key=secret", site.url + "/up"])
    assert len(fetched.written) == 1
    assert isinstance(fetched.failures["rss news"], Outage)
    assert "secret" not in str(fetched.failures["rss news"])


def test_an_empty_feed_is_no_fault_but_a_web_page_is(site, fetch):
    site.pages |= {"/quiet": feed(), "/page": "<html><p>Please sign in.</p></html>"}
    quiet = fetch("LUMO", ["rss"], feeds=[site.url + "/quiet"])
    assert (quiet.written, quiet.failures) == ([], {})
    assert "instead of its feed" in str(fetch("LUMO", ["rss"], feeds=[site.url + "/page"]).failures["rss news"])


def test_a_redirect_is_followed_only_on_the_same_host(site, fetch):
    elsewhere = f"http://localhost:{site.server_port}/new"
    site.pages |= {"/old": (301, "", {"Location": "/new"}), "/away": (301, "", {"Location": elsewhere})}
    site.pages["/new"] = feed("Lumo opens a second plant")
    with pytest.raises(BadInput, match="has moved"):
        fetch("LUMO", ["rss"], feeds=[site.url + "/away"]).raise_if_failed()
    assert site.asked == ["/away"]
    assert fetch("LUMO", ["rss"], feeds=[site.url + "/old"]).written
