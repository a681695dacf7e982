import json
from datetime import date

import pytest

from chatreport.errors import BadInput
from chatreport.ledger import Company

TITLE, TEXT, URL = "Lumo opens a plant", "The plant in Ohio will make 40,000 lamps a year.", "https://example.com/1"
FORMS = {
    "rss": f"""<rss version="2.0"><channel><title>Wire</title><item><title>{TITLE}</title><link>{URL}</link>
        <description>&lt;p&gt;{TEXT}&lt;/p&gt;</description><pubDate>Tue, 25 Mar 2025 09:00:00 GMT</pubDate></item>
        </channel></rss>""",
    "atom": f"""<?xml version="1.0"?><feed xmlns="http://www.w3.org/2005/Atom"><title>Wire</title><entry>
        <title>{TITLE}</title><link href="{URL}"/><summary>{TEXT}</summary><updated>2025-03-25T09:00:00Z</updated>
        </entry></feed>""",
    "csv": f'title,description,source,publishedAt,url\n{TITLE},"{TEXT} It co...",Wire,2025-03-25T09:00:00Z,{URL}\n',
    "typed": f"My clippings\n\nHeadline;Summary;Publisher;Date;Link\n;;;;\n{TITLE};{TEXT};Wire;25/03/2025;{URL}\n",
    "json": json.dumps(
        {
            "articles": [
                {"title": TITLE, "content": TEXT, "source": {"name": "Wire"}, "date": "March 25, 2025", "url": URL}
            ]
        }
    ),
    "lines": 2
    * (json.dumps({"headline": TITLE, "summary": TEXT, "source": "Wire", "datetime": 1742893200, "url": URL}) + "\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_news_reads_the_same_in_every_form(read, lumo, form):
    (story,) = read("news", FORMS[form], lumo)
    assert (story.kind, story.title, story.published, story.company) == ("news", TITLE, date(2025, 3, 25), "LUMO")
    assert [passage.text for passage in story.passages] == [TITLE + ".", TEXT]
    assert {(passage.place, passage.url, passage.speaker) for passage in story.passages} == {("Wire", URL, "outsider")}


@pytest.mark.parametrize(
    ("company", "title", "text", "kept"),
    [
        (("PEAR", "Pear Inc."), "Pear's new phone sells out", "", True),
        (("PEAR", "Pear Inc."), "Why I hold $PEAR", "", True),
        (("PEAR", "Pear Inc."), "A pear a day, says Pearson", "", False),
        (("PEAR", "Pear Inc."), "Plum cuts its prices", "Unlike Pear, it has too many phones in stock.", False),
        (("PEAR", "Pear Inc."), "Phones sell out", "Pear ran short in May. Pear has ordered more of them.", True),
        (("PHR", "Pear Hotels REIT"), "Pear's new phone sells out", "", False),
        (("A", "Acme Group"), "A week of rain", "", False),
        (("A", "Acme Group"), "Shares to watch (NYSE: A)", "", True),
        (("OLL", "O'Lamp & Sons Co"), "O’Lamp & Sons expands", "", True),
        (("600999", "青灯股份"), "青灯股份扩产", "", True),
    ],
)
def test_news_about_others_is_dropped(read, company, title, text, kept):
    item = json.dumps([{"title": title, "text": text, "date": "2025-03-25"}])
    assert bool(read("news.json", item, Company(*company, "USD"))) is kept


def test_brokers_summaries_belong_to_the_company_in_their_code_column(read):
    text = (
        "股票代码,券商简称,发布日期,研报标题,研报文本\n"
        + '2999,北方证券,2015/1/22,扩产在即,"订单增长带动\n产能利用率提升，利润率因此改善。"\n'
    )
    (summary,) = read("a.csv", text)
    assert (summary.kind, summary.company, summary.published) == ("research", "002999", date(2015, 1, 22))
    assert summary.passages[0].text == "订单增长带动产能利用率提升，利润率因此改善。"
    assert read("a.csv", text, Company("600999", "青灯股份", "CNY")) == []


def test_an_ambiguous_date_is_refused_unless_another_in_its_column_settles_it(read):
    text = "title,date\nLumo opens a plant,03/04/2025\n"
    with pytest.raises(BadInput, match=r"a\.csv, item 1: '03/04/2025'"):
        read("a.csv", text)
    assert read("a.csv", text + "Lumo hires,03/25/2025\n")[0].published == date(2025, 3, 4)


def test_a_spreadsheets_day_count_is_a_date_and_an_untitled_item_goes_by_its_first_sentence(read):
    (story,) = read("a.json", json.dumps([{"title": None, "text": TEXT, "date": 45741}, {"title": "", "date": ""}]))
    assert (story.title, story.published) == (TEXT, date(2025, 3, 25))


def test_only_a_web_address_is_kept_as_a_link(read):
    (story,) = read("a.csv", "title,url\nLumo opens a plant,javascript:alert(1)\n")
    assert story.passages[0].url == ""
