import gzip
import threading
from datetime import date, timedelta

import pytest
from click.testing import CliRunner

from chatreport.errors import BadInput, Outage
from chatreport.sources import load_company
from chatreport.sources.fetch import enabled, pace, refresh, usual_sources, web
from chatreport.sources.fetch.request import services
from flows.commands.fetch import fetch as command

FILED = date.today() - timedelta(days=20)
END = (FILED - timedelta(days=20)).replace(day=1) - timedelta(days=1)
FACTS = "/data/api/xbrl/companyfacts/CIK0000000042.json"
SUBMISSIONS = "/data/submissions/CIK0000000042.json"
REPORT = "/Archives/edgar/data/42/000000004225000002/lumo.htm"
RELEASE = "/Archives/edgar/data/42/000000004225000001/0000000042-25-000001.txt"


def companyfacts(years=3, assets=900e6):
    def series(value, flow=True):
        rows = []
        for back in range(years):
            end = END - timedelta(days=365 * back)
            start = {"start": str(end - timedelta(days=364))} if flow else {}
            filed = str(FILED - timedelta(days=365 * back))
            accession = f"0000000042-{25 - back}-000002"
            rows.append(start | {"end": str(end), "val": value, "accn": accession, "form": "10-K", "filed": filed})
        return {"units": {"USD": rows}}

    lines = {"Revenues": series(500e6), "NetIncomeLoss": series(50e6), "Assets": series(assets, False)}
    lines |= {"Liabilities": series(500e6, False), "StockholdersEquity": series(400e6, False)}
    lines |= {"LiabilitiesAndStockholdersEquity": series(900e6, False)}
    return {"cik": 42, "entityName": "Lumo Lamps Inc.", "facts": {"us-gaap": lines}}


def listing(*rows):
    names = ("accessionNumber", "filingDate", "form", "items", "primaryDocument")
    return dict(zip(names, map(list, zip(*rows, strict=True)), strict=True))


@pytest.fixture
def sec(site):
    recent = listing(
        ("0000000042-25-000003", str(FILED), "8-K", "5.02", "officer.htm"),
        ("0000000042-25-000002", str(FILED), "10-K", "", "lumo.htm"),
    )
    pages = [
        {"name": "older.json", "filingTo": str(FILED - timedelta(days=1))},
        {"name": "ancient.json", "filingTo": "2001-01-01"},
    ]
    day = FILED - timedelta(days=2)
    site.pages |= {
        "/files/company_tickers.json": {"0": {"cik_str": 42, "ticker": "LUMO", "title": "Lumo Lamps Inc."}},
        FACTS: companyfacts(),
        SUBMISSIONS: {
            "cik": "0000000042",
            "name": "Lumo Lamps Inc.",
            "tickers": ["LUMO"],
            "filings": {"recent": recent, "files": pages},
        },
        "/data/submissions/older.json": listing(("0000000042-25-000001", str(day), "8-K", "2.02,9.01", "cover.htm")),
        REPORT: f"""<html><p>SECURITIES AND EXCHANGE COMMISSION</p><p>FORM 10-K</p><p>Lumo Lamps Inc.</p>
            <p>For the fiscal year ended {END:%B %d, %Y}</p><p>Item 1. Business</p>
            <p>We make reading lamps and sell them to libraries.</p></html>""",
        RELEASE: f"""<SEC-DOCUMENT>\nFILED AS OF DATE: {day:%Y%m%d}\n<DOCUMENT>\n<TYPE>EX-99.1\n<TEXT><html>
            <p>Lumo Lamps today reported results for the quarter ended {END:%B %d, %Y}.</p></html></TEXT></DOCUMENT>""",
    }
    return site


def test_a_fetched_company_loads_with_its_filings(sec, fetch, data):
    assert not fetch("lumo", ["edgar"]).failures
    dossier = load_company(data, "Lumo Lamps")
    assert dossier.ledger.get("revenue", dossier.ledger.latest()).value == 500e6
    dated = [(document.kind, document.published) for document in dossier.documents]
    assert dated == [("release", FILED - timedelta(days=2)), ("filing", FILED)]
    assert sec.agents == {"Test Desk desk@example.com"}
    assert not any("ancient" in path or "officer" in path for path in sec.asked)


def test_a_second_fetch_changes_nothing_and_downloads_no_filing_again(sec, fetch):
    fetch("LUMO", ["edgar"])
    assert fetch("LUMO", ["edgar"]).written == []
    assert sec.asked.count(REPORT) == sec.asked.count(RELEASE) == 1


@pytest.mark.parametrize(
    ("reply", "fault", "words"),
    [
        ((503, "busy", {"Retry-After": "7"}), Outage, "503"),
        ((404, "none", {}), BadInput, "no statements in XBRL"),
        ("", Outage, "empty reply"),
        ("<html>Maintenance</html>", Outage, "other than its JSON"),
        ('{"cik": 42, "facts": {"us-gaap"', Outage, "other than its JSON"),
        ({"cik": 42, "entityName": "Lumo", "facts": {}}, Outage, "no facts"),
        (companyfacts() | {"cik": 43}, Outage, "no facts"),
        (companyfacts(years=1), Outage, "lacks 2 of the 3"),
        (companyfacts(assets=5e9), BadInput, "edgar_companyfacts.json"),
    ],
)
def test_a_bad_reply_leaves_the_good_files(sec, fetch, held, reply, fault, words):
    fetch("LUMO", ["edgar"], "statements")
    before, sec.pages[FACTS] = held(), reply
    with pytest.raises(fault, match=words):
        fetch("LUMO", ["edgar"], "statements").raise_if_failed()
    assert held() == before != {}


@pytest.mark.parametrize("status", [403, 429])
def test_once_throttled_nothing_more_is_sent(sec, fetch, status):
    sec.pages[FACTS] = (status, "<html>Too many requests</html>", {})
    with pytest.raises(Outage) as first:
        fetch("LUMO", ["edgar"]).raise_if_failed()
    with pytest.raises(Outage, match="limiting"):
        fetch("LUMO", ["edgar"]).raise_if_failed()
    assert first.value.retry_after == 600
    assert sec.asked == ["/files/company_tickers.json", FACTS]


def test_requests_are_spaced(monkeypatch):
    monkeypatch.setitem(services()["sources"]["edgar"], "interval", 0.2)
    slept = []
    monkeypatch.setattr(pace, "time", type("Clock", (), {"time": lambda: 1000 + sum(slept), "sleep": slept.append}))
    for _ in range(3):
        pace.wait_turn("edgar")
    assert slept == pytest.approx([0, 0.2, 0.2])


def test_a_reply_that_never_comes_is_an_outage(sec, fetch):
    over = threading.Event()
    sec.pages["/files/company_tickers.json"] = lambda: over.wait(20) and {}
    failures = fetch("LUMO", ["edgar"], "statements", timeout=0.2).failures
    over.set()
    assert isinstance(failures["edgar statements"], Outage)


def test_a_reply_that_unpacks_past_the_limit_is_refused(sec, monkeypatch):
    monkeypatch.setattr(web, "MAX_BYTES", 10**6)
    sec.pages["/big"] = (200, gzip.compress(b"0" * 2 * 10**6), {"Content-Encoding": "gzip"})
    with pytest.raises(BadInput, match="over the limit"):
        web.get("rss", sec.url + "/big", 10)


def test_a_missing_filing_does_not_stop_the_rest(sec, fetch):
    del sec.pages[REPORT]
    assert [name for name in fetch("LUMO", ["edgar"], "filings").written if "8-K" in name]


def test_a_notice_served_in_place_of_a_filing_is_not_kept(sec, fetch, held):
    sec.pages[REPORT] = "<html><p>This site is closed for repairs until further notice.</p></html>"
    assert "not the filing" in str(fetch("LUMO", ["edgar"], "filings").failures["edgar filings"])
    assert not [name for name in held() if "10-K" in name]


def test_the_sec_is_not_asked_without_a_contact(sec, fetch):
    assert "--contact" in str(fetch("LUMO", ["edgar"], contact="").failures["edgar"])
    assert sec.asked == []


@pytest.mark.parametrize("company", ["../LUMO", "Lumo Lamps", "", ".."])
def test_an_id_must_be_a_ticker(fetch, company):
    with pytest.raises(BadInput, match="not a ticker"):
        fetch(company, ["edgar"])


def test_no_source_is_on_by_default(sec, data, monkeypatch):
    assert enabled() == []
    assert refresh(data, "LUMO", accept=print).written == sec.asked == []
    assert not data.exists()
    monkeypatch.setenv("CHATREPORT_FETCH_SOURCES", "edgar,rss")
    assert enabled() == ["edgar", "rss"]


def test_files_go_beside_the_users_own_and_replace_none(sec, fetch, data, held):
    (data / "Lumo (LUMO)").mkdir(parents=True)
    (data / "Lumo (LUMO)" / "notes.md").write_text("The libraries keep ordering more lamps.")
    fetch("LUMO", ["edgar"], "statements")
    assert {name.split("/")[0] for name in held()} == {"Lumo (LUMO)"}
    assert len(held()) == 3


def test_the_command_fetches_what_it_can_and_then_names_what_it_could_not(sec, data):
    assert usual_sources("LUMO") == ["edgar"]
    result = CliRunner().invoke(command, ["NOPE", "LUMO", "--into", str(data), "--only", "statements"])
    assert result.stdout.split() == [
        str(data / "LUMO" / f"edgar_{name}.json") for name in ("companyfacts", "submissions")
    ]
    assert isinstance(result.exception, BadInput)
    assert "no company with the ticker NOPE" in str(result.exception)
    assert [path.name for path in data.iterdir()] == ["LUMO"]
