import json

import pytest

from chatreport.errors import BadInput, Denied
from knowledge.manager import Knowledge
from knowledge.policy import Policy
from tests.knowledge.samples import TODAY, document, reader

pytestmark = pytest.mark.usefixtures("home", "keywords_only")

QUESTIONS = {
    "statements": lambda accessor: accessor.ledger(),
    "market": lambda accessor: accessor.study(),
    "documents": lambda accessor: accessor.search("a private question", "ACME"),
    "causes": lambda accessor: accessor.paths("a private question"),
    "chain": lambda accessor: accessor.members("a private question"),
}
MORE_QUESTIONS = [
    ("documents", lambda accessor: accessor.passages(["a"])),
    ("causes", lambda accessor: accessor.causes("ACME", "revenue")),
    ("chain", lambda accessor: accessor.chain("ACME")),
]


@pytest.mark.parametrize(("kind", "ask"), [*QUESTIONS.items(), *MORE_QUESTIONS])
def test_an_unknown_role_is_refused_and_the_refusal_is_recorded(kind, ask, home):
    with pytest.raises(Denied, match=kind):
        ask(reader(role="visitor"))
    record = (home / "refusals.jsonl").read_text()
    assert json.loads(record).items() >= {"role": "visitor", "wanted": kind}.items()
    assert "private question" not in record


def test_default_grants():
    policy = Policy.load()
    refused = {(role, kind) for role in policy.roles for kind in QUESTIONS if not policy.may_read(role, kind)}
    assert refused == {
        ("assistant", "documents"), ("researcher", "market"),
        ("summariser", "market"), ("summariser", "causes"), ("summariser", "chain"),
        ("planner", "market"), ("planner", "documents"), ("planner", "causes"), ("planner", "chain"),
        ("operator", "chain"), ("reflector", "chain"),
    }  # fmt: skip
    assert [role for role in policy.roles if policy.clearance(role) != "restricted"] == ["intern"]
    assert policy.tools("reviewer") == {"check"}
    assert (policy.tools("visitor"), policy.clearance("visitor")) == (frozenset(), "public")


@pytest.mark.parametrize(
    ("role", "audience", "seen"),
    [("chief", "public", 1), ("chief", "internal", 2), ("chief", "restricted", 3), ("intern", "restricted", 1)],
)
def test_the_lower_of_clearance_and_audience_holds(role, audience, seen):
    labels = ["public", "internal", "restricted"]
    notes = [document(f"Pricing memo for {label} readers.", label=label) for label in labels]
    found = reader(*notes, role=role, audience=audience).search("pricing", "ACME")
    assert {passage.label for passage in found} == set(labels[:seen])


def test_a_named_policy_replaces_the_default_and_changes_the_version(tmp_path, monkeypatch):
    before = Knowledge().version()
    (tmp_path / "policy.yaml").write_text("roles: {chief: {knowledge: [chain]}}")
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_POLICY", str(tmp_path / "policy.yaml"))
    assert Knowledge().version() != before
    assert Knowledge().accessor("chief", "restricted", TODAY).view.clearance == "public"
    with pytest.raises(Denied):
        reader().search("pricing", "ACME")


def test_a_model_is_trusted_only_at_the_named_address():
    policy = Policy(models=[{"name": "openai:local", "base_url": "http://127.0.0.1:9/v1", "clearance": "internal"}])
    assert policy.model_clearance("openai:local", "http://127.0.0.1:9/v1/") == "internal"
    assert policy.model_clearance("openai:local", None) == "public"
    assert policy.model_clearance("openai:other", "http://127.0.0.1:9/v1") == "public"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("roles: {intern: {clearence: public}}", "roles.intern.clearence"),
        ("roles: {intern: {clearance: secret}}", "'public', 'internal' or 'restricted'"),
        ("roles: {intern: [", "line 1"),
        (None, "No such file"),
    ],
)
def test_a_faulty_policy_is_never_replaced_by_the_default(tmp_path, text, complaint):
    if text:
        (tmp_path / "policy.yaml").write_text(text)
    with pytest.raises(BadInput, match=complaint):
        Policy.load(tmp_path / "policy.yaml")
