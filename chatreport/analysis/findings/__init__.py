"""The rules that read a study as an analyst would. To add one, write a function here and mark it with `@rule`."""

from collections.abc import Collection

from chatreport.analysis.findings.finding import Finding
from chatreport.analysis.study import Study, rules
from chatreport.analysis.wording import capitalise


def find(study: Study, wanted: Collection[str]) -> list[Finding]:
    """Those of the wanted findings that the data supports, the most material first."""
    at, needed = study.at, dict.fromkeys(rules()[id] for id in wanted if id in rules())
    found = [finding for rule in needed for finding in rule(study) if finding.id in wanted]
    found.sort(key=lambda finding: -finding.materiality)
    last = sorted(found, key=lambda finding: finding.id == "growth")  # its risk turns to another period
    if "risks" in wanted and (watched := [finding.watch for finding in last if finding.watch][:4]):
        headline, claim = at.say("risks.lead").split(" :: ")
        briefs, fulls = zip(*(watch.split(" :: ", 1) for watch in watched), strict=True)
        claim, gist = at.say.sentence(claim), at.say("risks.gist", what=at.say.list(list(briefs)))
        proof = [capitalise(full) for full in fulls]
        found.append(Finding(id="risks", materiality=0.5, headline=headline, claim=claim, proof=proof, gist=gist))
    return found
