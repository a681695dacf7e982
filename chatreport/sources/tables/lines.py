"""Which metric a row's label names."""

import re
from functools import cache, lru_cache

from chatreport.ledger.metrics import Metric, vocabulary
from chatreport.sources.tables.units import is_goods, unit_in
from chatreport.sources.tables.words import BRACKETS, MAX_LABEL, TableSettings, fold, key, words

# Brackets that change what a line is, unlike "(loss)", "(万元)" or "(note 4)".
_QUALIFIER = re.compile(
    r"%|adj|non-?gaap|non-?ifrs|pro.?forma|excl|\bex\b|underlying|organic|core|yoy|qoq|growth|change|continu|per share"
    r"|basic|diluted|\b[tl]tm\b|low|high|同比|环比|增|调整|扣非|扣除|归母|占比"
)
_ASIDE = re.compile(
    r"^\s*(?:loss(?:es)?|deficit|income|expenses?|benefit|provision|used.*|provided.*|net|gaap|ifrs|(?:un)?audited|note.*"
    r"|[\da-z]|eps|ebit|cogs|capex|fcf|r&d|sg&a|(?:loss|benefit|provision|net) .*|in .*|或.*|合计|.*填列|非fvtpl)\s*$"
)
# Statements put the company's own name, or a long tail, into these labels.
_REWRITES = {
    r"\bloss\b ?/ ?|/ ?(?:loss|deficit)\b": "",
    r"^consolidated (?=.* attributable)|(?<=share)(?: attributable to .*| ?\d$)": "",
    r"^net operating revenues?$": "net revenue",
    r"^(?:purchases?|payments|additions) (?:of|for|to|related to) property\b.*": "purchase of ppe",
    r"^net (?:earnings|profit|loss)|^profit for the (?:year|period)": "net income",
    r"(?:attributable|available|applicable) to (?:the )?(?:non-?controlling|minority).*": "attributable to minorities",
    r"(?:attributable|available|applicable) to (?:common|ordinary) (?!.*(?:per|basic|dilut)).*": "to common",
    r"attributable to (?!minorities|redeemable|participating|preferred)(?!.*(?:per |basic|dilut)).*": "of the parent",
    r"^(?:income|earnings|profit|loss) before (?:provision for |benefit from )?(?:income )?tax.*": "pre-tax income",
    r"^(?:net )?cash (?:flows? )?(?:provided|generated|used|from)[a-z /]* (\w+ing) activities$": r"\1 cash flow",
    r"^((?:accounts |trade )?receivables?|property\b.*equipment), (?:net|less) .*": r"\1, net",
    r"^total (?!liabilities|and)(?:\S+ ){1,4}(?:share|stock)holders.{0,2} equity$": "equity of the parent",
}


@cache
def _index() -> dict[str, tuple[str, int]]:
    """Vendors' labels rank above prose names, and each in the order of the vocabulary."""
    index: dict[str, tuple[str, int]] = {}
    for metric in vocabulary().values():
        for rank, name in enumerate(metric.labels):
            index.setdefault(key(name), (metric.id, rank))
    for metric in vocabulary().values():
        for rank, name in enumerate([metric.id, *metric.en, *metric.zh, *metric.xbrl], len(metric.labels)):
            index.setdefault(key(name), (metric.id, rank))
    return {name: found for name, found in index.items() if name not in map(key, words()["not_labels"])}


def _without_asides(text: str) -> str:
    """Brackets go if they hold a unit or an aside. "Revenue (Europe)" keeps its own, and so matches nothing."""

    def strip(found: re.Match[str]) -> str:
        inside = found[1]
        unit = unit_in(inside.partition(",")[0])
        is_unit = unit.currency or unit.scale or inside.strip() in ("%", "x", "days", "shares", "股", "天", "倍")
        return (
            ""
            if (is_unit and not is_goods(inside)) or (_ASIDE.match(inside) and not _QUALIFIER.search(inside))
            else found[0]
        )

    return " ".join(BRACKETS.sub(strip, text).split()).strip(" :")


@lru_cache(maxsize=8192)
def spellings(label: str) -> tuple[str, ...]:
    """The keys to look a label up by, the most literal first."""
    text = fold(label[:MAX_LABEL])
    rewritten = bare = _without_asides(text)
    for pattern, name in _REWRITES.items():
        rewritten = re.sub(pattern, name, rewritten)
    return tuple(dict.fromkeys(map(key, (text, bare, rewritten))))


def match(label: str, overrides: dict[str, str] | None = None) -> tuple[str, int] | None:
    """The metric and the label's rank among its names. `overrides` maps keys to a metric, or to "" for none."""
    for spelling in spellings(label):
        if overrides and spelling in overrides:
            return (overrides[spelling], -1) if overrides[spelling] else None
        if spelling in _index():
            return _index()[spelling]
    return None


def metric_for(label: str) -> str | None:
    found = match(label)
    return found[0] if found else None


def own_metric(name: str, settings: TableSettings) -> tuple[Metric, str | None]:
    """The user's own metric, and the unit that the settings give it, or None if they do not declare it."""
    for metric, own in settings.metrics.items():
        if key(name) in map(key, [metric, *own.names]):
            names = own.names or [metric.replace("_", " ")]
            en, zh = ([each for each in names if each.isascii() == latin] or names for latin in (True, False))
            return Metric(metric, en, zh, "own", own.kind), own.unit
    names, slug = [name.removeprefix("own_").replace("_", " ")], re.sub(r"\W+", "_", fold(name)).strip("_")
    # Undeclared, it is never added or subtracted: stores, prices and capacity do not sum as deliveries do.
    return Metric(f"own_{slug}" if slug in vocabulary() else slug, names, names, "own", "rate"), None
