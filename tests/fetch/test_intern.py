import shutil
from datetime import date
from pathlib import Path

from chatreport.sources import load_company

EXAMPLE = Path(__file__).parents[2] / "examples" / "data"
FEED = """<rss version="2.0"><channel><title>Wire</title>
    <item><title>NVDA names a day for its meeting</title><pubDate>Tue, 18 Nov 2025 09:00:00 GMT</pubDate></item>
    <item><title>NVDA holds its meeting</title><pubDate>Tue, 02 Dec 2025 09:00:00 GMT</pubDate></item>
    </channel></rss>"""


def test_a_report_collects_from_sources_that_are_on_and_survives_one_that_fails(
    site, data, prefect_server, monkeypatch
):
    from flows.report import write_report

    shutil.copytree(EXAMPLE, data)
    site.pages |= {"/feed/NVDA": FEED, "/files/company_tickers.json": (503, "busy", {})}
    monkeypatch.setenv("CHATREPORT_FETCH_SOURCES", "edgar,rss")
    monkeypatch.setenv("CHATREPORT_FETCH_FEEDS", site.url + "/feed/{id}")
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_EMBEDDING", "none")
    as_of, out = date(2025, 11, 20), data.parent / "out"
    write_report(data, "NVDA", out, as_of=as_of)
    news = [document.title for document in load_company(data, "NVDA", as_of).documents if document.kind == "news"]
    assert news == ["NVDA names a day for its meeting"]
    report = (out / "report.md").read_text("utf-8")
    assert "edgar statements" in report
    assert "holds its meeting" not in report
