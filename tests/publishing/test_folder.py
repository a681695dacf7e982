import errno
from pathlib import Path

import docx
import pytest

from chatreport.errors import BadInput
from chatreport.publishing import folder, publish
from tests.publishing.sample import brief, sample, text


def contents(out):
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*") if path.is_file()}


def test_the_documents_and_extras_are_written_and_listed(tmp_path):
    out = tmp_path / "new" / "folder"
    written = publish(brief(), out, {"validation.json": "[]", "model.xlsx": b"\x00"})
    names = ["report.pdf", "report.html", "report.md", "report.docx", "report.json", "validation.json", "model.xlsx"]
    assert written == [out / name for name in names]
    assert sorted(out.iterdir()) == sorted(written)
    assert (out / "model.xlsx").read_bytes() == b"\x00"


def test_a_new_report_removes_its_old_charts_and_nothing_else(tmp_path):
    publish(brief(price_chart=sample().price_chart), tmp_path)
    theirs = {"notes.txt": b"mine", "report-charts/chart-7.svg": b"mine too"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    assert "report-charts/chart-1.svg" in contents(tmp_path)
    publish(brief(), tmp_path)
    assert {name: content for name, content in contents(tmp_path).items() if not name.startswith("report.")} == theirs


def test_an_edited_record_cannot_have_other_files_deleted(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / "report.json").write_text('{"exhibits": [{"file": "notes.txt"}]}')
    publish(brief(), tmp_path)
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("earlier", [True, False])
def test_a_file_that_cannot_be_replaced_leaves_the_folder_as_it_was(tmp_path, monkeypatch, earlier):
    if earlier:
        publish(brief(), tmp_path)
    before, move = contents(tmp_path), Path.replace

    def held_open(source, target):
        if target.name == "report.docx":
            raise PermissionError(13, "Permission denied", str(source), None, str(target))
        return move(source, target)

    monkeypatch.setattr(Path, "replace", held_open)
    with pytest.raises(BadInput, match=r"report\.docx: cannot be written .* Close it"):
        publish(brief(title=text("A later report")), tmp_path)
    assert contents(tmp_path) == before


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "out").write_text("mine")
    with pytest.raises(BadInput, match="out: cannot be written"):
        publish(brief(), tmp_path / "out")
    assert (tmp_path / "out").read_text() == "mine"


@pytest.mark.parametrize("name", ["../beside.json", "report.pdf"])
def test_an_extra_stays_in_the_folder_and_replaces_no_document(tmp_path, name):
    with pytest.raises(ValueError, match=name):
        publish(brief(), tmp_path / "out", {name: ""})
    assert contents(tmp_path) == {}


def test_edited_files_are_kept_aside_with_their_charts_and_untouched_ones_are_not(tmp_path, caplog):
    first = brief(price_chart=sample().price_chart)
    publish(first, tmp_path, {"model.xlsx": b"ours"})
    publish(first, tmp_path, {"model.xlsx": b"ours"})
    assert not list(tmp_path.glob("edited*"))
    document = docx.Document(tmp_path / "report.docx")
    document.add_paragraph("An hour's work")
    document.save(tmp_path / "report.docx")
    (tmp_path / "report.md").write_text("mine")
    (tmp_path / "model.xlsx").write_text("mine too")
    theirs = {
        name: content for name, content in contents(tmp_path).items() if not name.endswith(("pdf", "html", "json"))
    }
    written = publish(brief(), tmp_path, {"model.xlsx": b"new"})
    assert contents(tmp_path / "edited-1") == theirs
    assert tmp_path / "edited-1" / "report.docx" in written
    assert "report.docx had been changed, so it is kept as" in caplog.text
    (tmp_path / "report.md").write_text("mine again")
    publish(brief(), tmp_path)
    assert contents(tmp_path / "edited-2") == {"report.md": b"mine again"}
    assert contents(tmp_path / "edited-1") == theirs


def test_a_file_of_the_same_name_that_was_never_ours_is_kept(tmp_path):
    (tmp_path / "report.docx").write_text("mine")
    publish(brief(), tmp_path)
    assert contents(tmp_path / "edited-1") == {"report.docx": b"mine"}


@pytest.mark.parametrize("edited", [True, False])
def test_an_earlier_model_goes_with_its_report_unless_it_was_edited(tmp_path, edited):
    publish(brief(), tmp_path, {"model.xlsx": b"ours"})
    if edited:
        (tmp_path / "model.xlsx").write_text("mine")
    publish(brief(), tmp_path)
    assert (tmp_path / "model.xlsx").exists() == edited


def test_what_a_killed_run_left_is_cleared_by_the_next(tmp_path):
    for name in (f"{folder.STAGING}x1", ".report-notes"):
        (tmp_path / name).mkdir()
    folder.replace(tmp_path, {"report.md": "new"}, [], {})
    assert sorted(path.name for path in tmp_path.iterdir()) == [".report-notes", "report.md"]


def test_a_full_disk_is_named(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BadInput, match="Make room"):
        folder.replace(tmp_path, {"report.md": "new"}, [], {})
