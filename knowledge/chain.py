"""The industry chain: a company's industry, peers and products, and what lies upstream and downstream of them."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from knowledge.graph import Session
from knowledge.records import Relation
from knowledge.view import View

MAX_MEMBERS = 10_000
PRODUCTS = 6
NEIGHBOURS = 8
MINOR = 0.01  # of sales


@dataclass(frozen=True)
class Member:
    id: str
    name: str


@dataclass(frozen=True)
class Supply:
    material: str
    product: str


@dataclass(frozen=True)
class Chain:
    """Empty, and false, if no table that the reader may see knows the company."""

    industry: str = ""
    products: tuple[str, ...] = ()  # largest first
    peers: tuple[Member, ...] = ()
    upstream: tuple[Supply, ...] = ()  # the product of each is one of the company's, or its industry's name
    downstream: tuple[Supply, ...] = ()  # the material of each is

    def __bool__(self) -> bool:
        return bool(self.industry or self.products)


@cache
def wording() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("chain.yaml").read_bytes())


def product_key(name: str) -> str:
    return f"product:{re.sub(wording()['ending'], '', name)}"


def company_id(code: str) -> str:
    """600519.SH, sh600519 and 600519 are one company."""
    code = unicodedata.normalize("NFKC", code).strip().upper()
    share = re.fullmatch(r"(?:S[HZ]|BJ)?\.?(\d{6})(?:\.(?:S[HSZ]|BJ|XSH[GE]))?", code)
    return share[1] if share else code


def name_key(name: str) -> str:
    """Classifications mark a name's tier with a numeral (白酒Ⅲ) that nobody types."""
    return "name:" + "".join(unicodedata.normalize("NFKC", untiered(name)).casefold().split())


def untiered(name: str) -> str:
    return name.strip().rstrip("ⅠⅡⅢⅣ")


def bare(key: str) -> str:
    return key.partition(":")[2]


class ChainReader:
    def __init__(self, session: Session, view: View) -> None:
        self.session, self.view = session, view

    def chain(self, company: str) -> Chain:
        known = [f"company:{company_id(company)}", *self._named(company, "company:")]
        for key in known:
            industries, products = self._next(key, "MEMBER_OF", True, 1), self._products(key)
            if industries or products:
                industry = untiered(bare(industries[0])) if industries else ""
                # Segments have house names ("premium series"), so the industry's name stands in as a product too.
                goods = list(dict.fromkeys([*products, product_key(industry)]))
                return Chain(
                    industry=industry,
                    products=tuple(map(bare, products)),
                    peers=self._members(set(self._companies(industries)) - {key}),
                    upstream=tuple(Supply(other, own) for own, other in self._supplies(goods, False)),
                    downstream=tuple(Supply(own, other) for own, other in self._supplies(goods, True)),
                )
        return Chain()

    def members(self, industry: str) -> list[Member]:
        """The companies of an industry, named or by code, and of every industry under it."""
        seen: set[str] = set()
        tier = self._named(industry, "industry:")
        while tier:
            seen.update(tier)
            tier = [part for key in tier for part in self._next(key, "PART_OF", False) if part not in seen]
        return list(self._members(set(self._companies(sorted(seen)))))

    def _companies(self, industries: list[str]) -> list[str]:
        return [company for key in industries for company in self._next(key, "MEMBER_OF", False)]

    def _members(self, companies: set[str]) -> tuple[Member, ...]:
        names = {key: self._next(key, "CALLED", True, 1) or [key] for key in sorted(companies)}
        return tuple(Member(bare(key), bare(name)) for key, (name,) in names.items())

    def _products(self, company: str) -> list[str]:
        steps = self.session.steps(self.view, company, "MAKES", True, 10 * PRODUCTS)
        ranked = sorted(steps, key=lambda step: -step.weight)
        return [step.node for step in ranked if step.weight >= MINOR][:PRODUCTS]

    def _supplies(self, products: list[str], forward: bool) -> list[tuple[str, str]]:
        """(the company's product, its neighbour), taken in turns so that each product is represented."""
        turns: Counter[str] = Counter()
        pairs = []
        for product in products:
            for other in self._neighbours(product, forward):
                if other not in products:
                    pairs.append((turns[product], bare(product), bare(other)))
                    turns[product] += 1
        return [(own, other) for _, own, other in sorted(pairs, key=lambda pair: pair[0])[:NEIGHBOURS]]

    def _neighbours(self, product: str, forward: bool) -> list[str]:
        """Mined tables give a staple dozens of trivial uses. Of a long list, keep what some company sells."""
        found = self._next(product, "SUPPLIES", forward, 8 * NEIGHBOURS)
        makers = {other: len(self._next(other, "MAKES", False, 20)) for other in found}
        sold = [other for other in found if makers[other]]
        return sorted(sold if sold and len(found) > NEIGHBOURS else found, key=lambda other: -makers[other])

    def _named(self, name: str, kind: str) -> list[str]:
        return [key for key in self._next(name_key(name), "NAMES", True) if key.startswith(kind)]

    def _next(self, node: str, relation: Relation, forward: bool, limit: int = MAX_MEMBERS) -> list[str]:
        return [step.node for step in self.session.steps(self.view, node, relation, forward, limit)]
