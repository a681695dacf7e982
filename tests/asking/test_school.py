"""The steps of learning that need no training, with a scripted teacher."""

import re

import pytest

from chatreport.errors import BadInput
from chatreport.learning import meta
from chatreport.learning.card import Card
from chatreport.runtime.local import Learned
from chatreport.runtime.model import connect
from chatreport.runtime.providers import ModelSettings
from flows.learn import base_of
from tasks.asking.lessons import course, curriculum
from tasks.asking.school import School
from tests.asking.scripts import SECRET
from tests.scripted import scripted

TEACHER = "openai:m"
YEAR = {"question": "{metric} in {year}?", "steps": [{"facts": {"metric": "{metric}", "period": "{year}"}}]}


def school_of(data, example, url, audience="public"):
    card = Card(name="Test", description="A test.", examples=[example])
    school = School(card, ModelSettings(name=TEACHER, base_url=url), data.parent / "work")
    school.admit(data, [], audience, [TEACHER])
    return school


def test_rewordings_are_kept_only_if_they_are_new_and_ask_the_same_thing():
    card = Card.load()
    replies = iter([
        "What was Acme's revenue in 2024?",  # the same
        "What was revenue in 2024?",  # a slot is lost
        "How did Acme's revenue grow in 2024?",  # other arithmetic
        "For 2024, give the revenue of Acme.",
    ])  # fmt: skip
    with scripted(lambda call: {"reworded": next(replies, "What?")}) as server:
        kept = meta.reword(connect(TEACHER, server.url), card, card.examples[0], 2)
    assert kept == [card.examples[0].question, "For {year}, give the {metric} of {company}."]


def test_the_ledger_keeps_right_trajectories_and_only_the_reflector_learns_from_wrong_ones(data):
    def teacher(call):
        """Knows only revenue."""
        return {"metric": "revenue", "period": re.search(r"20\d\d", call.prompt)[0]}

    with scripted(teacher) as server:
        school = school_of(data, YEAR, server.url)
        problems = school.problems([[YEAR["question"]]], ["NVDA"], 10)
        exam = school.problems([[YEAR["question"]]], ["NVDA"], 2, unlike=problems)
        attempts, calls = school.explore(TEACHER, problems, 1), len(server.calls)
        assert school.explore(TEACHER, problems, 1) == attempts and len(server.calls) == calls
    assert len({problem.solution.text for problem in problems + exam}) == 12
    assert [each.right for each in attempts] == [each.problem.solution.fact.metric == "revenue" for each in attempts]
    right, *_, wrong = map(course, curriculum(attempts))
    assert [lesson.role for lesson in right] == ["planner", "operator", "planner", "reflector"]
    assert [(lesson.role, lesson.reply) for lesson in wrong] == [("reflector", '{"verdict": "wrong"}')]


def test_a_teacher_that_never_picks_the_calculator_is_led_to_it(data):
    def teacher(call):
        asked = call.body["response_format"]["json_schema"]["schema"]["properties"]
        first = {name: field["enum"][0] for name, field in asked.items() if "enum" in field}
        return {"period": "2025"} | first | {"operation": "ratio", "items": [1, 2]}

    example = Card.load().examples[3]
    with scripted(teacher) as server:
        school = school_of(data, example, server.url)
        attempts = school.explore(TEACHER, school.problems([[example.question]], ["NVDA"], 1), 3)
    assert [(each.steps[-1].tool, each.right) for each in attempts] == [("facts", False), ("calculator", True)]


def test_adapters_carry_the_label_of_what_they_learned_from(data, policy):
    example = {"question": "Which contract?", "steps": [{"search": {"query": "contract"}}]}
    with scripted(lambda call: {"query": "contract"}) as server:
        policy([{"name": TEACHER, "base_url": server.url, "clearance": "restricted"}])
        school = school_of(data, example, server.url, "restricted")
        attempts = school.explore(TEACHER, school.problems([["Which contract?"]], ["NVDA"], 1), 1)
    assert attempts[0].right and SECRET in course(attempts[0])[-1].prompt
    assert Learned.of(school.enrol("base", {}, school.prompted(["search"]), attempts)).label == "restricted"


@pytest.mark.parametrize(
    ("example", "fault"),
    [
        ("{question: '{colour}?', steps: [facts: {}]}", "not one of the slots"),
        ("{question: 'What?', steps: [facts: {metric: '{metric}'}]}", "the question does not give"),
        ("{question: 'What?', steps: [shell: {}]}", "uses shell"),
        ("{question: 'What?', steps: [facts: {line: revenue}]}", "wrong arguments"),
        ("{question: [", "cannot read the task card"),
    ],
)
def test_a_bad_card_is_named(tmp_path, example, fault):
    (tmp_path / "card.yaml").write_text(f"name: A\ndescription: B\nexamples: [{example}]")
    with pytest.raises(BadInput, match=fault):
        School(Card.load(tmp_path / "card.yaml"), ModelSettings(), tmp_path)


def test_only_a_local_model_can_be_trained():
    with pytest.raises(BadInput, match="local:NAME"):
        base_of("ollama:qwen3:8b")
