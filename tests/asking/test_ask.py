import json
import os
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from chatreport.errors import BadInput, Denied
from chatreport.runtime import Action, Message, Role, Team, Turn
from chatreport.runtime.local import Learned
from chatreport.runtime.model import connect
from flows.cli import cli
from knowledge.manager import Knowledge
from tasks.asking.team import desk_for, look_into
from tasks.messages import Question
from tests.asking.scripts import SECRET, answer, calculator, facts, taking
from tests.scripted import scripted

FY23, FY24, FY25 = (facts("revenue", year) for year in ("2023", "2024", "2025"))


def sources(concluded):
    return {each.text: each.source for each in concluded.sources}


def test_each_figure_of_an_answer_in_several_steps_has_its_source(ask):
    text = "Revenue went from $27.0bn in FY23 [1] to $130.5bn in FY25 [2], a compound yearly growth of 120.0% [3]."
    concluded, calls = ask(taking(FY23, FY25, calculator("cagr", 2, 1), answer(text)))
    assert (
        concluded.text == "Revenue went from $27.0bn in FY23 to $130.5bn in FY25, a compound yearly growth of 120.0%."
    )
    assert "10-K" in sources(concluded)["$130.5bn"] and "** (1 / 2) - 1" in sources(concluded)["120.0%"]
    assert [call.schema for call in calls[-4:]] == ["Calculator", "Move", "Answer", "Reflection"]


@pytest.mark.parametrize(
    ("steps", "opening"),
    [
        ([facts("sales", "Q3 FY26")], "Revenue rose 62.5% YoY to $57.0bn in Q3 FY26. The low end of guidance for"),
        ([facts("毛利率", "latest")], "Gross margin narrowed 1.1ppt YoY to 73.4% in Q3 FY26."),
        ([facts("revenue", "9M 2026")], "Revenue rose 62.1% YoY to $147.8bn in 9M FY26."),
        ([facts("share price", "latest")], "Share price was $"),
        ([FY25, FY23, calculator("growth", 1, 2)], "The growth from revenue in FY23 to revenue in FY25 is 383.8%."),
        ([FY25, FY24, calculator("change", 1, 2)], "The change from revenue in FY24 to revenue in FY25 is $69.6bn."),
        ([FY24, FY25, calculator("difference", 1, 2)], "Revenue in FY24 less revenue in FY25 is -$69.6bn."),
        ([FY23, FY24, FY25, calculator("average", 1, 2, 3)],
         "The average of revenue in FY23, revenue in FY24 and revenue in FY25 is $72.8bn."),
        ([facts("R&D", "2025"), FY25, calculator("ratio", 1, 2)],
         "The ratio of R&D expense in FY25 to revenue in FY25 is 9.9%."),
        ([("history", {"metric": "revenue", "period": "2023"})], "For FY22, revenue came to $26.9bn. Revenue rose"),
        ([("segments", {"period": "latest"})], "Data Center revenue rose 66.4% YoY to $51.2bn"),
        ([("search", {"query": "scarce components"})], "Notes on the Q3 FY26 results: “"),
        ([("causes", {"metric": "gross margin", "period": "latest"})], "Notes on the Q3 FY26 results: “Gross margin"),
        ([("paths", {"event": "gross margin fell"})], "Notes on the Q3 FY26 results: “Gross margin fell"),
    ],
)  # fmt: skip
def test_every_tools_own_sentence_passes_the_check(ask, steps, opening):
    concluded, _ = ask(taking(*steps, answer()), prose=False)
    assert concluded.text.startswith(opening) and concluded.sources


@pytest.mark.parametrize(
    ("steps", "remark"),
    [
        ([facts("revenue", "2015")], "Nothing is on file"),
        ([facts("revenue", "2027")], "Nothing is on file"),  # our own forecast is no fact
        ([facts("target price", "latest")], "No such line"),
        ([facts("happiness", "2025")], "No such line"),
        ([facts("revenue", "last winter")], "Write the period as"),
        ([facts("share price", "2023")], "only as latest"),
        ([FY25, FY25], "done already"),
        ([FY24, FY25, calculator("sum", 1, 9)], "two different figures"),
        ([FY24, FY25, calculator("sum", 1, 1)], "two different figures"),
        ([FY25, facts("gross margin", "2025"), calculator("sum", 1, 2)], "different units"),
        ([FY25, facts("revenue", "Q3 2026"), calculator("growth", 1, 2)], "no meaning"),
        ([FY24, FY25, calculator("difference", 1, 2), calculator("ratio", 1, 3)], "no meaning"),
    ],
)
def test_a_tool_with_no_result_tells_the_planner_why(ask, steps, remark):
    concluded, calls = ask(taking(*steps))
    assert (concluded.text, concluded.refusal) == ("", "gave_up") and remark in calls[-1].prompt


@pytest.mark.parametrize(
    "text",
    [
        "Revenue was $140.5bn in FY25.",
        "Revenue was $130.5bn in FY24.",
        "Revenue was $95.7bn in FY25.",  # the average that was calculated
        "Orders were $95.7bn.",
        "The average was $99.9bn.",
        "Revenue was $130.5bn in FY25 because of a tax cut.",
        "Revenue was $130.5bn in FY25 [7].",
        "The company is doing very well.",
    ],
)
def test_an_unsupported_answer_goes_back_twice_and_is_then_withheld(ask, text):
    concluded, calls = ask(taking(FY24, FY25, calculator("average", 1, 2), *[answer(text)] * 3))
    assert (concluded.text, concluded.refusal) == ("", "failed_check")
    assert calls[-1].prompt.count("Sent back.") == 2 and "Reflection" not in [call.schema for call in calls]


def test_the_reflector_sends_a_true_answer_to_another_question_back(ask):
    steps = FY24, answer("Revenue was $60.9bn in FY24."), FY25, answer("Revenue was $130.5bn in FY25.")
    concluded, calls = ask(taking(*steps, verdicts=["wrong"]))
    assert concluded.text == "Revenue was $130.5bn in FY25." and "That is the wrong year." in calls[-1].prompt
    assert ask(taking(FY24, answer(), FY23, answer(), verdicts=["wrong"] * 2), prose=False)[0].refusal == "doubted"


def test_a_cause_is_cited_in_chinese(ask):
    why = "causes", {"metric": "gross margin", "period": "latest"}
    words = "Gross margin fell from a year earlier because of the shift from Hopper boards to complete Blackwell racks"
    text = f"2026财年Q3毛利率为73.4%。纪要称：“{words}”【4】。"
    concluded, calls = ask(taking(facts("gross margin", "latest"), why, answer(text)), "毛利率为何下降？", "zh")
    assert concluded.text.endswith("”[1]。") and "Notes on the Q3 FY26 results" in sources(concluded)["[1]"]
    assert "2026财年Q3毛利率73.4%" in calls[-1].prompt


def test_a_model_that_never_stops_or_never_makes_sense_is_stopped(ask):
    concluded, _ = ask(taking(*[facts("revenue", str(year)) for year in range(1990, 2010)]))
    assert concluded.refusal == "too_long" and len(concluded.inquiry.steps) == 12
    assert ask(lambda call: "Hello")[0].refusal == "unusable"


def test_a_secret_needs_the_audience_the_model_and_all_three_roles(ask, policy):
    def run(**given):
        concluded, calls = ask(taking(("search", {"query": "revenue contract"}), answer()), prose=False, **given)
        return concluded.label, SECRET in concluded.model_dump_json() + str([call.body for call in calls])

    assert run(audience="restricted") == run(trusted=True) == ("public", False)
    assert run(audience="restricted", trusted=True) == ("restricted", True)


def test_a_tool_that_the_policy_withholds_is_not_offered(ask, policy):
    policy(operator={"tools": ["facts"]})
    concluded, calls = ask(taking(*[("search", {"query": "revenue"})] * 3))
    assert concluded.refusal == "unusable" and "search" not in str(calls[0].body)


def command(data, question, *options):
    arguments = ["ask", question, "--data", str(data), "--company", "NVDA", *options]
    return CliRunner().invoke(cli, arguments, catch_exceptions=False)


def test_the_command_prints_a_cited_answer_or_says_that_there_is_none(prefect_server, data):
    with scripted(taking(FY25, answer("Revenue was $130.5bn in FY25."))) as server:
        done = command(data, "Revenue, for Project Quokka?", "--model", "openai:m", "--base-url", server.url, "--json")
    printed = json.loads(done.stdout)
    assert (done.exit_code, printed["steps"], printed["usage"]["calls"]) == (0, ["facts(revenue, 2025)"], 5)
    assert printed["sources"][0]["text"] == "$130.5bn"
    assert not any(b"Quokka" in file.read_bytes() for file in Path(os.environ["PREFECT_HOME"]).glob("prefect.db*"))
    with scripted(taking(FY25, *[answer("2025年营业收入为9,999亿美元。")] * 3)) as server:
        done = command(data, "去年营收是多少？", "--model", "openai:m", "--base-url", server.url)
    assert (
        done.exit_code == 1
        and "未通过核查" in done.stdout
        and "1,305.0亿" in done.stdout
        and "9,999" not in done.output
    )


def test_bad_input_is_named(prefect_server, data, tmp_path):
    with pytest.raises(BadInput, match="needs a model"):
        command(data, "Revenue?")
    with pytest.raises(BadInput, match="1 to 1,000 characters"):
        command(data, " ", "--model", "ollama:m")
    (tmp_path / "learned.json").write_text('{"format": 2}')
    with pytest.raises(BadInput, match="later ChatReport"):
        command(data, "Revenue?", "--model", f"local:{tmp_path}")


def test_adapters_do_not_serve_an_audience_below_their_label(prefect_server, data, tmp_path):
    learned = Learned(base="base", adapters={}, label="internal", tools=["facts"], steps=1)
    (tmp_path / "learned.json").write_text(learned.model_dump_json())
    with pytest.raises(Denied, match="learned from internal data"):
        command(data, "Revenue?", "--model", f"local:{tmp_path}")


def test_a_role_looks_into_an_open_question_with_its_own_tools_and_clearance(data, policy):
    def run(*steps):
        with scripted(taking(*steps)) as server:
            desk = desk_for(data, "NVDA", Knowledge(), "en", None, ["restricted"])
            model = connect("openai:m", server.url, "restricted")
            role = Role("intern", desk.knowledge.policy.tools("intern"), "public")
            action = Action("intern", print, Question, ("write",))
            crew = Team(("write",), {"intern": role}, [action], lambda role: replace(desk.equip(role), model=model))
            turn = Turn(crew, desk.pool, "write", action, (Message("researcher", "write", "", ""),))
            return look_into(turn, "How did sales do, and why?"), str([call.body for call in server.calls])

    found, sent = run(FY25, ("search", {"query": "revenue contract"}), answer("Revenue was $130.5bn in FY25."))
    assert found.figures == ["Revenue rose 114.2% YoY to $130.5bn in FY25."] and found.passages and SECRET not in sent
    assert run(FY25, answer("Revenue was $1.0bn in FY25."))[0] is None
