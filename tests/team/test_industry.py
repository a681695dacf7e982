"""The industry report and the weekly, written by the whole team from the example's four distillers."""

import re
import shutil
from collections import Counter
from datetime import date
from pathlib import Path

import pytest

from chatreport.ledger import Company
from chatreport.passages import Passage
from tasks.news import headline, topic
from tests.knowledge.samples import shelve

BAIJIU = Path(__file__).parents[2] / "examples" / "baijiu"
SENTENCE_END = r"(?<=\.) |(?<=。)(?!”)|(?<=。”)"
JOB = {"company": [], "industry": "白酒", "as_of": date(2025, 4, 30)}
NEWS = """title,description,source,publishedAt
贵州茅台上调部分产品出厂价，提价自五月起执行,贵州茅台向经销商发出调价通知，涉及部分系列产品。,酒业日报,2025-04-28
贵州茅台上调部分产品出厂价 提价五月起执行,多地经销商确认收到贵州茅台的调价通知。,财经晚报,2025-04-29
贵州茅台还能买吗？业绩之后怎么看,一位投资者谈他对贵州茅台的看法与持仓。,股友社区,2025-04-29
贵州茅台完成一轮股份回购,贵州茅台表示回购的股份将用于注销。,酒业日报,2025-04-10
贵州茅台宣布新的分红方案,贵州茅台披露了新一年的股东回报安排。,酒业日报,2025-05-06
"""
ANNOUNCEMENTS = """代码,名称,公告标题,公告日期
000568,泸州老窖,泸州老窖:关于2024年度利润分配预案的公告,2025-04-28
000568,泸州老窖,泸州老窖:关于股东大会的法律意见书,2025-04-28
000568,泸州老窖,泸州老窖:关于董事辞职的公告,2025-04-29
"""


def repeated(written):
    texts = ("".join(span["text"] for span in paragraph["text"]) for paragraph in written.paragraphs)
    sentences = Counter(s for text in texts for s in re.split(SENTENCE_END, text) if s and "“" not in s)
    return [sentence for sentence, count in sentences.items() if count > 1]


def test_an_industry_report(write):
    report = write(data=BAIJIU, **JOB)
    assert report.json["review"] == []
    assert len(report.json["exhibits"]) >= 12
    assert repeated(report) == []
    assert "The group's revenue rose 9.9% YoY to RMB267.0bn in 2024" in report.markdown
    assert "We are neutral on the group." in report.markdown
    assert "The section “Policy” is left out for want of data." in report.json["gaps"]
    assert re.search(r"The members are .*: every company", report.markdown)


def test_the_industry_chain_supplies_the_members_and_a_diagram(write, home, tmp_path, monkeypatch):
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_EMBEDDING", "none")
    tables = {
        "members.csv": "company_code,industry_name\n600519.SH,白酒\n000568.SZ,白酒\n600809.SH,啤酒\n",
        "products.csv": "company_code,product,weight\n600519.SH,酱香酒,0.9\n000568.SZ,浓香酒,0.9\n",
        "supply.csv": "product,upstream_material\n酱香酒,高粱\n酱香酒,小麦\n",
    }
    for name, rows in tables.items():
        (tmp_path / name).write_text(rows, "utf-8")
    shelve(*(tmp_path / name for name in tables))
    report = write(data=BAIJIU, **JOB)
    assert re.search(r"The members are (\w{4}) and (\w{4}): .*industry chain", report.markdown)
    assert "山西汾酒" not in report.markdown and "高粱" in str(report.json["exhibits"])


def test_a_weekly_has_that_weeks_news_once(write, tmp_path):
    data = shutil.copytree(BAIJIU, tmp_path / "data")
    (data / "600519" / "news.csv").write_text(NEWS, "utf-8")
    (data / "000568" / "announcements.csv").write_text(ANNOUNCEMENTS, "utf-8")
    report = write(data=data, type="weekly", lang="zh", **JOB)
    assert report.json["review"] == []
    assert len(report.json["exhibits"]) >= 5
    assert repeated(report) == []
    assert "4月28日，酒业日报报道：“贵州茅台上调部分产品出厂价" in report.markdown
    assert "4月28日，泸州老窖公告：“关于2024年度利润分配预案的公告" in report.markdown
    assert not re.search("法律意见|财经晚报|还能买吗|股份回购|分红方案", report.markdown)


@pytest.mark.parametrize(
    ("title", "about"),
    [
        ("Regulators open a probe into Acme | The Daily", "policy"),
        ("Acme (NYSE: ACME) to double capacity at its Ohio factory", "supply"),
        ("Acme Hotels (ACMH) cuts its outlook", ""),
        ("Acme déplace sa production", ""),
        ("Is Acme a buy before earnings?", ""),
        ("Acme founder's jacket sells at auction", ""),
        ("Bolt raises prices | Acme Review", ""),
    ],
)
def test_only_news_with_a_bearing_on_the_company_is_told(title, about):
    story = Passage("1", title, "2", title, "news", "news.csv", "The Daily", "ACME")
    assert topic(headline(story, Company("ACME", "Acme", "USD"))) == about
