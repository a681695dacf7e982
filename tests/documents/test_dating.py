from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

END = date(2024, 12, 28)


def call(opening="Lumo Lamps fourth quarter 2024 earnings call"):
    said = "Ada Roe: Sales rose because libraries reopened.\nOperator: Go on.\n"
    return f"Operator: Welcome to the {opening}.\n{said * 2}"


def dates(result):
    return {document.title: (document.period_end, document.published) for document in result.documents}


def test_a_call_is_dated_by_its_quarters_release(settled, release):
    result = settled({"call.txt": call(), "release.htm": release(dateline=", Feb. 4, 2025")})
    expected = (END, date(2025, 2, 4))
    assert dates(result) == {"Q4 FY24 earnings call": expected, "Q4 FY24 earnings release": expected}
    assert {(p.period_end, p.published) for document in result.documents for p in document.passages} == {expected}


def test_or_by_the_last_announcement_and_not_by_an_earlier_warning(settled):
    announced = [date(2024, 11, 1), date(2025, 1, 6), date(2025, 2, 4), date(2025, 3, 10)]
    assert dates(settled({"call.txt": call()}, announced=announced))["Q4 FY24 earnings call"][1] == date(2025, 2, 4)


def test_or_by_the_filing_of_the_statements_and_the_reader_is_told(settled):
    result = settled({"call.txt": call()})
    assert result.documents[0].published == date(2025, 2, 20)
    assert "Q4 FY24 earnings call" in result.notes[0]


@pytest.mark.parametrize(
    ("name", "published"),
    [
        ("r_2025-02-04.htm", date(2025, 2, 4)),
        ("r20250204.htm", date(2025, 2, 4)),
        ("lumo-20241228.htm", date(2025, 2, 20)),
    ],
)
def test_a_date_in_a_files_name_counts_unless_it_is_the_periods_end(settled, release, name, published):
    assert settled({name: release()}).documents[0].published == published


def test_a_supplement_that_mentions_an_earlier_quarter_is_not_dated_by_it(settled):
    text = "<p>Exhibit 99.2</p><p>Financial supplement, fourth quarter 2024</p>"
    text += "<p>Terms are defined in our report for the quarter ended September 28, 2024.</p>"
    assert dates(settled({"a.htm": text})) == {"Q4 FY24 earnings supplement": (END, date(2025, 2, 20))}


def test_a_company_that_names_its_year_otherwise_than_the_calendar_is_followed(settled, release):
    files = {
        "r.htm": release("<p>That was the fourth quarter of fiscal 2023.</p>"),
        "c.txt": call("Lumo Q4 2023 earnings call"),
    }
    assert {document.period_end for document in settled(files).documents} == {END}


@pytest.mark.parametrize(
    "text",
    [
        call("Lumo Lamps first quarter 2025 earnings call"),
        call("lamp conference, where Lumo will discuss its fourth quarter 2024 margins"),
        "Lumo today reported fourth quarter 2024 results, and I think that they were good.",
        "Lumo's Form 10-K for the year ended December 28, 2024 went to the Securities and Exchange Commission.",
        "---\nperiod: Q3 FY24\n---\nLooking back, that was the quarter in which demand turned.",
        "title,url\nLumo opens a plant,https://example.com/1\n",
    ],
    ids=["later call", "conference", "note on results", "note on a filing", "note on a period", "news"],
)
def test_what_cannot_be_dated_stays_out_of_a_back_dated_run_only(settled, text):
    assert [document.published for document in settled({"a.txt": text}).documents] == [None]
    back_dated = settled({"a.txt": text}, as_of=date(2026, 1, 1))
    assert (back_dated.documents, back_dated.unused["a.txt"][:7]) == ([], "undated")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(as_of=st.dates(date(2025, 1, 30), date(2025, 2, 12)))
def test_exactly_what_was_public_on_the_day_is_kept(settled, release, table, as_of):
    regions = table("|2024\nEurope|9,000\nAsia|5,000\nTotal revenue|14,000")
    news = "title,date\nLumo hires,2025-02-01\nLumo builds,2025-02-10\n"
    result = settled({"r.htm": release(regions, ", Feb. 4, 2025"), "call.txt": call(), "news.csv": news}, as_of)
    days = [date(2025, 2, 1), date(2025, 2, 4), date(2025, 2, 4), date(2025, 2, 10)]
    assert [document.published for document in result.documents] == [day for day in days if day <= as_of]
    assert bool(result.facts) == ("r.htm" not in result.unused) == (as_of >= date(2025, 2, 4))


def test_of_a_release_as_pdf_and_as_html_the_html_is_kept(settled, release, pdf):
    printed = pdf(
        "Exhibit 99.1\n\nDAYTON, Ohio — Lumo Lamps today announced results for the quarter ended December 28, 2024. "
        "Libraries bought more reading lamps than in any earlier quarter."
    )
    slides = "<p>Exhibit 99.2</p><p>Lumo Q4 2024 results</p><p>Our plan is to double the number of dealers by 2027.</p>"
    result = settled({"a.pdf": printed, "b.htm": release(), "slides.htm": slides})
    assert result.unused == {"a.pdf": "the same document as b.htm"}


def test_a_story_that_many_outlets_carry_is_kept_once_at_its_first_date(settled):
    result = settled({"a.csv": "title,date\nLumo hires!,2025-02-03\n", "b.csv": "title,date\nLUMO Hires,2025-02-01\n"})
    assert [document.file for document in result.documents] == ["b.csv"]


def test_another_companys_release_is_dropped(settled, release):
    assert settled({"a.htm": release().replace("Lumo Lamps", "Plum Phones")}).unused == {
        "a.htm": "not about Lumo Lamps"
    }
