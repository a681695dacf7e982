"""All that a report's findings and exhibits may draw on, and the lists that they sign up to."""

import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from importlib import import_module
from typing import TYPE_CHECKING, TypeVar

from chatreport.analysis.lines import Line
from chatreport.analysis.wording import Wording
from chatreport.ledger import Fact
from chatreport.modelling import NO_CHANGES, Changes, Model, Stance, build, history
from chatreport.sources import Dossier

if TYPE_CHECKING:
    from chatreport.analysis.evidence import Trail
    from chatreport.analysis.exhibits.request import Drawing, Request
    from chatreport.analysis.findings import Finding


@dataclass(frozen=True)
class Study:
    """The subject is a company, with its peers, or an industry as the sum of its members, which are then the peers."""

    dossier: Dossier
    say: Wording
    peers: tuple[Dossier, ...] = ()
    is_industry: bool = False
    model: Model = field(kw_only=True)
    earlier: Stance | None = None  # what the last note on the company said

    @cached_property
    def at(self) -> Line:
        """The subject's revenue in the period under review, from which any other line is reached."""
        return self.of(self.dossier)

    def of(self, dossier: Dossier) -> Line:
        return Line(dossier.ledger, self.say, dossier.ledger.latest())

    def completed(self) -> "Study":
        """With the figures that findings cite and the statements lack, so that the checker knows them too."""
        _import_all("chatreport.analysis.findings")
        return self.with_facts([fact for calculate in _CALCULATIONS for fact in calculate(self)])

    def with_facts(self, facts: Iterable[Fact]) -> "Study":
        return replace(self, dossier=replace(self.dossier, ledger=self.dossier.ledger.amended(add=facts)))


def prepare(
    dossier: Dossier,
    say: Wording,
    peers: Iterable[Dossier] = (),
    changes: Changes = NO_CHANGES,
    earlier: Stance | None = None,
    is_industry: bool = False,
) -> Study:
    """The study with its model built, and with all that findings cite in its ledger."""
    model = history(dossier) if is_industry else build(dossier, changes)
    study = Study(dossier, say, tuple(peers), is_industry, earlier, model=model)
    said = earlier.facts(dossier.ledger, dossier.splits, say.lang) if earlier else []
    # An old estimate is an expectation once its year is reported. Until then the new one has taken its place.
    standing = [fact for fact in said if not fact.period.start or fact.period.end <= study.at.period.end]
    return study.with_facts([*standing, *model.facts]).completed()


Rule = Callable[[Study], Iterable["Finding"]]
Drawer = Callable[[Study, "Request", "Trail"], "Drawing"]
R = TypeVar("R", bound=Rule)
D = TypeVar("D", bound=Drawer)
_CALCULATIONS: list[Callable[[Study], Iterable[Fact]]] = []
_RULES: dict[str, Rule] = {}
_DRAWERS: dict[str, Drawer] = {}


def calculation(function: Callable[[Study], Iterable[Fact]]) -> Callable[[Study], Iterable[Fact]]:
    """Marks a function in `findings/` whose facts join the subject's ledger."""
    _CALCULATIONS.append(function)
    return function


def rule(*ids: str) -> Callable[[R], R]:
    """Marks a function in `findings/` with the ids of the findings that it may yield. Templates name those."""

    def sign_up(function: R) -> R:
        _RULES.update(dict.fromkeys(ids, function))
        return function

    return sign_up


def exhibit(function: D) -> D:
    """Marks a function in `exhibits/`. Templates ask for it by its name, as the `form`."""
    _DRAWERS[function.__name__] = function
    return function


@cache
def _import_all(package: str) -> None:
    for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
        import_module(module.name)


def rules() -> dict[str, Rule]:
    _import_all("chatreport.analysis.findings")
    return _RULES


def drawers() -> dict[str, Drawer]:
    _import_all("chatreport.analysis.exhibits")
    return _DRAWERS
