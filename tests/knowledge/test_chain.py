import json
from datetime import date

import pytest

from chatreport.errors import BadInput
from knowledge.chain import Member, Supply
from knowledge.chain_tables import read_chain
from tests.knowledge.samples import archive, reader, shelve

pytestmark = pytest.mark.usefixtures("keywords_only")

TABLES = {
    "companies.jsonl": [
        {"name": "青山水泥", "fullname": "青山水泥股份有限公司", "code": "600001.SH"},
        {"name": "白石建材", "fullname": "白石建材股份有限公司", "code": "000002"},
    ],
    "members.jsonl": [
        {"company_code": "600001.SH", "industry_code": "610101", "industry_name": "水泥Ⅲ"},
        {"company_code": "000002.SZ", "industry_code": "610101", "industry_name": "水泥Ⅲ"},
        {"company_code": "600003.SH", "industry_code": "610201", "industry_name": "玻璃", "company_name": "明光玻璃"},
    ],
    "tiers.jsonl": [{"from_industry": name, "to_industry": "建筑材料"} for name in ("水泥Ⅲ", "玻璃")],
}
PRODUCTS = """company_code,product,weight
600001.SH,骨料,0.2
600001.SH,熟料业务,0.7
600001.SH,平衡项目,0.1
600001.SH,食堂,0.001
"""
SUPPLY = "product,upstream_material\n熟料,石灰石\n混凝土,骨料\n水泥,石膏\n"


@pytest.fixture
def tables(form, tmp_path):
    (folder := tmp_path / "chain").mkdir()
    for name, rows in TABLES.items():
        (folder / name).write_text("\n".join(map(json.dumps, rows)))
    (folder / "products.csv").write_text(PRODUCTS, "utf-8")
    (folder / "supply.csv").write_text(SUPPLY, "utf-8")
    shelve(folder)
    return folder


def test_a_company_and_an_industry(tables):
    accessor = reader(as_of=date(2010, 1, 1))
    chain = accessor.chain("600001")
    assert (chain.industry, chain.products, chain.peers) == ("水泥", ("熟料", "骨料"), (Member("000002", "白石建材"),))
    assert chain.upstream == (Supply("石灰石", "熟料"), Supply("石膏", "水泥"))
    assert chain.downstream == (Supply("骨料", "混凝土"),)
    assert accessor.chain("sh600001") == accessor.chain("青山水泥") == chain
    assert not accessor.chain("ACME")
    assert accessor.members("水泥") == accessor.members("610101") == [*chain.peers, Member("600001", "青山水泥")]
    assert [member.name for member in accessor.members("建筑材料")] == ["白石建材", "青山水泥", "明光玻璃"]


def test_each_table_keeps_its_own_label(tables):
    archive().relabel([str(tables / "supply.csv"), str(tables / "companies.jsonl")], "internal")
    chain = reader().chain("600001")
    assert (chain.upstream, chain.peers) == ((), (Member("000002", "000002"),))
    assert not reader().chain("青山水泥")
    assert reader(audience="internal").chain("青山水泥").upstream


@pytest.mark.parametrize(
    "content",
    [
        "主营产品\n\n股票代码;产品名称;收入占比\n2;熟料;70,0%\n\n".encode("gb18030"),
        "Weight\tProduct\tTicker\r\n0.7\t熟料\t000002.SZ\r\n".encode("utf-16"),
        json.dumps([{"company_code": 2, "product": "熟料", "weight": 0.7}], indent=2).encode(),
    ],
)
def test_a_table_as_people_save_it(tmp_path, content):
    (tmp_path / "table").write_bytes(content)
    (statement,) = read_chain(tmp_path / "table", "table").statements
    assert statement[:5] == ("MAKES", "company:000002", "product:熟料", 0, pytest.approx(0.7))


@pytest.mark.parametrize("content", ["date,code,name,close\n2025-01-02,600001,青山水泥,9.1\n", '{"cik": 1}', "", "[1]"])
def test_other_files_are_not_chain_tables(tmp_path, content):
    (tmp_path / "table").write_text(content, "utf-8")
    assert read_chain(tmp_path / "table", "table") is None


@pytest.mark.parametrize(
    ("content", "place"),
    [("ticker,product,weight\nA,x,0.5\nA,y,most\n", "row 3"), ('{"ticker": "A", "product": "x"}\n{"tick', "line 2")],
)
def test_a_fault_names_its_place(tmp_path, content, place):
    (tmp_path / "table").write_text(content)
    with pytest.raises(BadInput, match=f"table, {place}"):
        read_chain(tmp_path / "table", "table")
