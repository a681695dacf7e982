import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest

from chatreport.errors import BadInput, ChatReportError
from knowledge.manager import Knowledge
from knowledge.reading import read
from knowledge.stores import Stores
from tests.knowledge.samples import TODAY, archive, document, note, reader, shelve

FREIGHT = "Gross margin fell due to higher freight costs on the northern routes."
SECRET = "Gross margin fell due to the zanzibar contract, which we have not announced."


def labels():
    return {source.path.rpartition("/")[2]: source.label for source in archive().sources()}


def everything(accessor):
    return repr([accessor.search("gross margin", None), accessor.paths("gross margin fell"), accessor.paths("margin")])


def test_only_changed_files_are_read_again_and_they_replace_their_past(home, keywords_only, tmp_path):
    folder = tmp_path / "notes"
    shelve(note(folder / "a.md", FREIGHT), note(folder / "b.md", SECRET))
    version = Knowledge().version()
    survey = archive().survey([folder, folder / "a.md"], None, "")
    assert (survey.jobs, survey.unchanged, Knowledge().version()) == ([], 2, version)
    note(folder / "b.md", "Gross margin fell due to lower selling prices in the southern region.")
    assert [job.path.name for job in archive().survey([folder], None, "").jobs] == ["b.md"]
    shelve(folder)
    assert "zanzibar" not in everything(reader())
    assert len(reader().paths("gross margin fell")) == 2
    assert Knowledge().version() != version


def test_ingesting_never_lowers_a_label(home, keywords_only, tmp_path):
    folder = tmp_path / "notes"
    shelve(note(folder / "a.md", FREIGHT))
    shelve(folder, label="restricted")
    note(folder / "a.md", FREIGHT, "It was edited later, and a second file was put beside it.")
    note(folder / "deeper" / "b.md", SECRET)
    shelve(note(tmp_path / "notes2" / "c.md", FREIGHT), folder)
    assert archive().survey([folder], "public", "").kept_higher == 2
    assert labels() == {"a.md": "restricted", "b.md": "restricted", "c.md": "public"}
    archive().relabel([str(folder)], "public")
    shelve(note(folder / "d.md", FREIGHT))
    assert set(labels().values()) == {"public"}
    assert "zanzibar" in everything(reader())


def test_a_label_in_front_matter_is_a_floor(home, keywords_only, tmp_path):
    shelve(path := note(tmp_path / "a.md", SECRET, label="internal"), label="restricted")
    archive().relabel([str(path)], "public")
    assert "zanzibar" not in everything(reader())
    assert "zanzibar" in everything(reader(audience="internal"))


def test_every_copy_of_a_text_takes_the_highest_label(form, keywords_only, tmp_path):
    in_data = document(SECRET)
    shelve(note(tmp_path / "copy.md", SECRET))
    assert "zanzibar" in everything(reader(in_data))
    shelve(note(tmp_path / "original.md", SECRET), label="restricted")
    accessor = reader(in_data)
    assert "zanzibar" not in everything(accessor)
    assert accessor.passages([in_data.passages[0].id]) == accessor.causes("ACME", "gross_margin") == []


def test_all_that_came_from_a_source_goes_with_it(form, home, tmp_path):
    shelve(note(tmp_path / "a.md", FREIGHT), secret := note(tmp_path / "b.md", SECRET))
    with pytest.raises(BadInput, match="no such source"):
        archive().remove([str(secret), str(tmp_path / "c.md")])
    assert len(labels()) == 2
    secret.unlink()
    archive().remove([str(secret)])
    (stores := Stores()).catch_up()
    assert "zanzibar" not in everything(reader(audience="restricted"))
    assert stores.vectors.count() == 1
    assert stores.catalog.rows("SELECT rowid FROM words WHERE words MATCH 'zanzibar'") == []
    stores.rebuild()
    assert [file for file in home.rglob("*") if file.is_file() and b"zanzibar" in file.read_bytes()] == []


def test_an_undated_document_is_known_from_when_it_was_ingested(home, keywords_only, tmp_path):
    shelve(note(tmp_path / "a.md", FREIGHT, day=""))
    assert "freight" in everything(reader())
    assert "freight" not in everything(reader(as_of=TODAY - timedelta(days=1)))


def test_the_archive_moves_to_the_servers_without_embedding_again(home, use_servers, tmp_path, monkeypatch):
    shelve(note(tmp_path / "a.md", FREIGHT), note(tmp_path / "b.md", SECRET))
    before = everything(reader())
    use_servers()
    stores = Stores()
    monkeypatch.setattr(stores.vectors.embedder, "embed", None)
    stores.rebuild()
    assert stores.vectors.count() == 2
    assert everything(reader()) == before


def test_a_damaged_graph_is_named_and_can_be_rebuilt(home, keywords_only, tmp_path):
    shelve(note(tmp_path / "a.md", FREIGHT))
    next(home.glob("knowledge/*.lbug")).write_bytes(b"damaged" * 1000)
    with pytest.raises(ChatReportError, match="chatreport rebuild"):
        reader().paths("gross margin fell")
    Stores().rebuild()
    assert len(reader().paths("gross margin fell")) == 1


def test_a_catalog_in_another_format_is_refused(home):
    with closing(sqlite3.connect(Stores().catalog.file)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(ChatReportError, match="format 99"):
        Stores()


def test_a_worker_reads_what_it_is_sent_and_refuses_other_rules(home, tmp_path):
    (job,) = archive().survey([path := note(tmp_path / "a.md", FREIGHT)], None, "acme").jobs
    here, sent = read(job), replace(job, content=path.read_bytes())
    path.unlink()
    assert read(sent) == here
    assert here.records[0].document.company == "ACME"
    with pytest.raises(BadInput, match="other rules"):
        read(replace(sent, rules="older"))
