from datetime import date

from tests.team.conftest import EXAMPLE


def test_an_initiation_with_peers_from_the_chinese_example(write):
    given = {"data": EXAMPLE.parent / "baijiu", "company": "600519", "as_of": date(2025, 4, 30), "lang": "zh"}
    report = write(**given, type="initiation", peers=["000568", "600809", "002304"])
    titles = [exhibit["title"] for exhibit in report.json["exhibits"]]
    assert len(set(titles)) == len(titles) >= 20
    assert {"可比公司成长性与盈利能力", "可比公司营业利润率与收入增速", "可比公司估值"} <= set(titles)
    assert {figure["verdict"] for figure in report.json["figures"]} == {"verified"}
    for words in ("2019-2024年营业收入复合增速为14.9%", "同业增速中位数为3.2%", "实际控制人是贵州省国资委", "2027E"):
        assert words in report.markdown
    assert "未找到分红、回购或股本变动的数据" in report.markdown
