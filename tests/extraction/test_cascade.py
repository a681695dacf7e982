import json

import pytest
from click.testing import CliRunner

from chatreport.errors import BadInput, ChatReportError, Outage
from flows.commands.causes import causes, train_tagger
from knowledge.extraction import links, pairs, version
from tests.scripted import Failure, scripted

SURE = "Costs rose due to higher wages."
DOUBTFUL = "Sales fell 4% as the winter was mild."
RULING = {"cause": "the winter was mild", "effect": "Sales fell 4%"}


def run(command, *arguments):
    return CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False).stdout


def write(path, *records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def found(output):
    return [[(pair["cause"], pair["effect"]) for pair in json.loads(line)["pairs"]] for line in output.splitlines()]


@pytest.fixture
def model(monkeypatch, home):
    """A scripted model, named in the settings, that gives `model.reply`."""
    with scripted(lambda call: server.reply) as server:
        monkeypatch.setenv("CHATREPORT_EXTRACTION_MODEL", "openai:scripted")
        monkeypatch.setenv("CHATREPORT_EXTRACTION_BASE_URL", server.url)
        yield server


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_json_lines_give_a_line_for_each_line(tmp_path, home, encoding, newline):
    lines = [json.dumps({"id": 1, "text": SURE}), "", '{"Text": "寒潮导致菜价上涨"}', '{"text": "Hello."}', ""]
    (file := tmp_path / "texts.txt").write_bytes(newline.join(lines).encode(encoding))
    assert found(run(causes, file, "--json")) == [[("higher wages.", "Costs rose")], [], [("寒潮", "菜价上涨")], []]


def test_a_document_is_shown_and_nothing_is_stored(tmp_path, home):
    (file := tmp_path / "note.md").write_text(
        f"---\nkind: note\n---\nThe quarter was slower than the last one. {SURE}\n"
        "\n# Plans\n\nThe board approved a plant. It cost $4 million.\n"
    )
    assert "wages up -> Costs up" in run(causes, file)
    assert found(run(causes, file, "--json")) == [[("higher wages.", "Costs rose")]]
    assert not list(home.rglob("*"))


def test_one_typed_line_is_read_however_short(tmp_path):
    (file := tmp_path / "note.txt").write_text("寒潮导致菜价上涨", "utf-8")
    assert found(run(causes, file, "--json")) == [[("寒潮", "菜价上涨")]]


@pytest.mark.parametrize("line", ['{"body": "x"}', '{"text": null}', '{"text": "cut', "[1]", "[" * 5000])
def test_a_bad_line_is_named_before_anything_is_printed(tmp_path, line):
    (file := tmp_path / "texts.jsonl").write_text(f'{{"text": "{SURE}"}}\n{line}\n')
    with pytest.raises(BadInput, match=r"texts\.jsonl, line 2: .*Write each line as"):
        run(causes, file, "--json")


def test_the_model_sees_only_the_doubtful_sentence_and_its_ruling_is_saved(model, tmp_path):
    model.reply = {"pairs": [RULING]}
    texts, labels = write(tmp_path / "t.jsonl", {"text": f"{SURE} {DOUBTFUL}"}), tmp_path / "labels.jsonl"
    output = json.loads(run(causes, texts, "--json", "--save-labels", labels))
    assert [call.prompt for call in model.calls] == [DOUBTFUL]
    assert [(pair["cause"], pair["doubtful"]) for pair in output["pairs"]] == [
        ("higher wages.", False),
        (RULING["cause"], False),
    ]
    assert json.loads(labels.read_text()) == {"text": DOUBTFUL, "pairs": [RULING]}
    assert "Trained on 1 texts" in run(train_tagger, labels, "--out", tmp_path / "tagger")


def test_a_budget_stops_the_model_before_it_is_spent(model, tmp_path):
    model.reply = {"pairs": [RULING]}
    with pytest.raises(ChatReportError, match="budget of 50 tokens"):
        run(causes, write(tmp_path / "t.jsonl", {"text": DOUBTFUL}), "--budget", 50)
    assert not model.calls


def test_the_model_can_rule_a_pair_out(model):
    model.reply = {"pairs": []}
    assert pairs(DOUBTFUL) == []


@pytest.mark.parametrize("reply", [{"pairs": [{"cause": "warm weather", "effect": "Sales fell 4%"}]}, "no idea"])
def test_invented_spans_and_nonsense_leave_the_case_doubtful(model, reply, monkeypatch, tmp_path):
    model.reply = reply
    monkeypatch.setenv("CHATREPORT_EXTRACTION_SAVE_LABELS", str(tmp_path / "labels.jsonl"))
    assert [(pair.cause, pair.doubtful) for pair in pairs(DOUBTFUL)] == [("the winter was mild.", True)]
    assert not (tmp_path / "labels.jsonl").exists()


def test_a_model_that_fails_is_an_error(model):
    model.reply = Failure(503)
    with pytest.raises(Outage):
        pairs(DOUBTFUL)


def test_non_public_text_goes_only_to_a_model_that_the_policy_names_and_is_never_saved(model, monkeypatch, tmp_path):
    model.reply = {"pairs": [RULING]}
    monkeypatch.setenv("CHATREPORT_EXTRACTION_SAVE_LABELS", str(tmp_path / "labels.jsonl"))
    assert pairs(DOUBTFUL, "internal")[0].doubtful
    assert model.calls == []
    trusted = {"models": [{"name": "openai:scripted", "base_url": model.url, "clearance": "internal"}]}
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_POLICY", str(write(tmp_path / "policy.yaml", trusted)))
    assert not pairs(DOUBTFUL, "internal")[0].doubtful
    assert not (tmp_path / "labels.jsonl").exists()


@pytest.fixture
def tagger(tmp_path):
    """Taught a connective that the rules do not know."""
    subjects, reasons = (
        ["Sales", "Costs", "Orders", "Exports", "Rents"],
        ["frost", "new stores", "a long strike", "rain"],
    )
    told = [{"cause": reason, "effect": f"{subject} fell"} for subject in subjects for reason in reasons]
    records = [{"text": "{effect} courtesy of {cause}".format(**pair), "pairs": [pair]} for pair in told]
    records += [
        {"text": f"{subject} are discussed on page {page}", "pairs": []} for subject in subjects for page in "23"
    ]
    run(train_tagger, write(tmp_path / "labels.jsonl", *records), "--out", tmp_path / "tagger")
    return tmp_path / "tagger"


def test_a_trained_tagger_replaces_the_rules(tagger, monkeypatch):
    text, by_rules = "Revenue fell courtesy of lower prices", version()
    assert pairs(text) == []
    monkeypatch.setenv("CHATREPORT_EXTRACTION_TAGGER", str(tagger))
    assert [(link.cause.name, link.effect.name) for link in links(text)] == [("prices down", "revenue down")]
    assert pairs("Wages are discussed on page 9") == []
    assert version() != by_rules


def test_a_damaged_tagger_is_refused(tagger, tmp_path):
    tagger.write_bytes(tagger.read_bytes()[:-50])
    with pytest.raises(BadInput, match="damaged"):
        run(causes, write(tmp_path / "t.jsonl", {"text": SURE}), "--tagger", tagger)


@pytest.mark.parametrize(
    ("record", "complaint"),
    [
        ({"text": SURE, "pairs": [RULING]}, "line 1: .*not in the text"),
        ({"text": SURE, "pairs": []}, "No line has a cause"),
        ({"text": DOUBTFUL, "pairs": [RULING], "label": "restricted"}, "not public"),
    ],
)
def test_labels_that_cannot_train_a_tagger(tmp_path, record, complaint):
    with pytest.raises(BadInput, match=complaint):
        run(train_tagger, write(tmp_path / "labels.jsonl", record), "--out", tmp_path / "tagger")
