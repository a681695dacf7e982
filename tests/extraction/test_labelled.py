"""Floors under the figures in docs/causes.md, on the texts kept aside."""

import re

from benchmarks import causes
from chatreport.causal import find_pairs


def score(gold):
    return float(causes.mean_overlap(find_pairs, gold).split()[0])


def test_a_surplus_or_reversed_pair_costs():
    gold = [("cold winter", "sales rose")]
    assert causes.overlap(gold, gold) == 1
    assert causes.overlap([*gold, ("rain", "floods")], gold) == 0.5
    assert causes.overlap([gold[0][::-1]], gold) == 0


def test_english_spans(real_data):
    assert score(causes.fincausal(real_data, aside=True)) > 0.74
    assert score(causes.mdna(real_data, aside=True, folder="labelled")) > 0.75


def test_chinese_links(real_data):
    share, pairs = re.fullmatch(r"([\d.]+)%.*; ([\d.]+) pairs a text", causes.ccks(real_data, aside=True)).groups()
    assert float(share) > 55
    assert float(pairs) < 3
