import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from knowledge import search
from knowledge.manager import Knowledge
from knowledge.stores import Stores
from tests.knowledge.samples import TODAY, archive, chains, document, note, reader, shelve

HIRING = "We hired several hundred engineers and now employ far more people than a year ago."
FLOOD = "A flood closed the northern warehouse for two weeks, and deliveries to shops were late."
BONDS = "The board approved a new issue of five-year bonds to repay the existing bank loan."


def texts(passages):
    return [passage.text for passage in passages]


def test_meaning_finds_what_shares_no_word_with_the_question(form, tmp_path):
    assert texts(reader(document(FLOOD, HIRING, BONDS)).search("workforce headcount", "ACME", k=1)) == [HIRING]
    shelve(note(tmp_path / "a.md", FLOOD), note(tmp_path / "b.md", BONDS))
    assert texts(reader().search("debt refinancing", None, k=1)) == [BONDS]


def test_a_large_archive_is_filtered_by_label_and_date_inside_chroma(form, tmp_path, monkeypatch):
    monkeypatch.setattr(search, "MAX_LISTED", 0)
    monkeypatch.setattr(search, "DEPTH", 1)
    shelve(note(tmp_path / "a.md", FLOOD), note(tmp_path / "b.md", BONDS))
    assert texts(reader().search("debt refinancing", None, k=1)) == [BONDS]
    archive().relabel([str(tmp_path / "b.md")], "internal")
    assert BONDS not in texts(reader().search("debt refinancing", None))  # though Chroma still has the old label
    (stores := Stores()).catch_up()
    found = {
        audience: stores.vectors.nearest("debt refinancing", reader(audience=audience).view, None, 5)
        for audience in ("public", "internal")
    }
    assert len(found["internal"]) == len(found["public"]) + 1
    assert stores.vectors.nearest("flood", reader(as_of=date(2024, 1, 1)).view, None, 5) == []


def test_only_a_shortlist_of_data_is_embedded(home, monkeypatch):
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_SHORTLIST", "3")
    accessor = reader(document(*(f"Store number {n} opened." for n in range(30)), FLOOD))
    assert texts(accessor.search("warehouse flood", "ACME", k=1)) == [FLOOD]
    assert Stores().vectors.count() == 3


def test_another_model_never_reads_these_vectors(form, tmp_path, monkeypatch):
    shelve(note(tmp_path / "a.md", FLOOD))
    assert Stores().vectors.count() == 1
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_EMBEDDING_POOLING", "first")
    assert Stores().vectors.count() == 0


def test_a_cached_model_makes_no_connection(home, monkeypatch):
    assert Stores().vectors.embedder.available()
    attempts = []
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: attempts.append(address))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **_: attempts.append(address))
    assert texts(reader(document(FLOOD, HIRING)).search("workforce headcount", "ACME", k=1)) == [HIRING]
    assert attempts == []


def test_without_the_model_keywords_rank_and_one_warning_says_so(home, monkeypatch, caplog, logged):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_EMBEDDING", "absent/model")
    accessor = reader(document(FLOOD, HIRING))
    assert [texts(accessor.search(word, "ACME")) for word in ("floods", "hiring")] == [[FLOOD], [HIRING]]
    assert caplog.text.count("keywords alone") == 1


@pytest.mark.parametrize(("query", "found"), [("提价", 0), ("渠道库存", 1), ("ｑ３", 1), ("酒", 0)])
def test_chinese_words_of_any_length(home, query, found):
    passages = ["公司对酒类主力产品提价，幅度高于同行。", "Q3 渠道库存回落至一个月左右。"]
    assert texts(reader(document(*passages)).search(query, "ACME")) == [passages[found]]


@pytest.mark.parametrize("query", ['flood" OR "', "NEAR(flood", "company: flood*", "-flood ^ AND", "flood\0'; --"])
def test_a_query_stays_text(home, keywords_only, query):
    assert texts(reader(document(FLOOD, HIRING)).search(query, "ACME")) == [FLOOD]


def test_scope(home, keywords_only):
    quarter = date(2024, 12, 28)
    accessor = reader(
        document("Orders, this quarter.", period_end=quarter),
        document("Orders, on the call.", period_end=quarter, kind="transcript"),
        document("Orders, last quarter.", period_end=date(2024, 9, 28)),
        document("Orders, at a rival.", company="RIVAL"),
        document("Orders, published later.", published=date(2025, 5, 1)),
        as_of=date(2025, 2, 1),
    )
    assert len(accessor.search("orders", None)) == 4
    assert len(accessor.search("orders", "ACME")) == 3
    assert len(accessor.search("orders", "ACME", period_end=date(2024, 12, 31))) == 2
    assert texts(accessor.search("orders", "ACME", kinds=["transcript"])) == ["Orders, on the call."]


def test_data_documents_are_seen_only_by_the_run_that_names_them(form):
    mine, other = document(HIRING), document("Gross margin fell due to higher freight costs.")
    knowledge = Knowledge()
    version = knowledge.version()
    for _ in range(2):
        knowledge.add([mine, other])
    accessor = knowledge.accessor("chief", "public", TODAY, [mine.id])
    assert accessor.passages([other.passages[0].id, "unknown", mine.passages[0].id]) == mine.passages
    assert other.passages[0] not in accessor.search("freight costs", "ACME")
    assert accessor.paths("gross margin fell") == accessor.causes("ACME", "gross_margin") == []
    assert len(chains(reader(other).paths("gross margin fell"))) == 1
    assert knowledge.version() == version
    assert Stores().catalog.rows("SELECT count(*) FROM passages")[0][0] == 2


WORKER = """
import sys
from tests.knowledge.samples import document, reader
for n in range(4):
    name = f"{sys.argv[1]}{n}"
    accessor = reader(document("Gross margin fell due to higher freight costs.", f"{name} hired staff.", company=name))
    assert accessor.search("workforce headcount", name, k=1)[0].text == f"{name} hired staff."
    assert accessor.paths("gross margin fell")[0].edges[0].evidence[0].company == name
"""


def test_processes_and_threads_share_a_home_and_lose_nothing(form, request):
    assert reader(document(HIRING)).search("workforce", "ACME")  # this process now has Chroma open
    workers = [subprocess.Popen([sys.executable, "-c", WORKER, name], cwd=request.config.rootpath) for name in "AB"]
    knowledge = Knowledge()

    def ask(name):
        knowledge.add([mine := document(f"{name} hired staff.", company=name)])
        return texts(knowledge.accessor("chief", "public", TODAY, [mine.id]).search("workforce headcount", name))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, "WXYZ")) == [[f"{name} hired staff."] for name in "WXYZ"]
    assert [worker.wait() for worker in workers] == [0, 0]
    assert Stores().vectors.count() == 1 + 4 + 2 * 4 * 2
    with Stores().graph.session() as session:
        assert session.counts()["CAUSES"] == 8


def test_a_company_s_documents_are_listed_whole_and_only_those_in_view(home):
    secret, late = document(HIRING, label="internal"), document(HIRING, BONDS, published=date(2030, 1, 1))
    accessor = reader(document(FLOOD, BONDS), secret, late, document(FLOOD, kind="news"), document(BONDS, company="B"))
    assert [texts(found.passages) for found in accessor.documents("ACME", ["filing"])] == [[FLOOD, BONDS]]
