"""The reviewer's rules for a paragraph as a whole, and for what takes the place of one that fails."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from chatreport.causal import language
from chatreport.checking.claims import Claim
from chatreport.ledger import Lang
from tasks import writing
from tasks.messages import TITLE, Draft, Origin, Paragraph

LONGEST_TITLE, LONGEST_PARAGRAPH = 140, 1500
CHATTER = re.compile(
    r"[{}]|</?think|\b(as an AI|language model|JSON|the reviewer|fault:|this (paragraph|section)|here (is|are) the)"
    r"|作为(一个)?(AI|人工智能|语言模型)|以下是",
    re.I,
)
_SENTENCE_END = re.compile(r"(?:[.!?](?=[\s”*\[]|$)|[。！？])”?(?:\*\*)?(?:\[\^\w+\])*\s*")


def faults(text: str, claims: Sequence[Claim], draft: Draft, earlier: Sequence[Paragraph], lang: Lang) -> list[str]:
    """Why a model's paragraph cannot be printed, in words that it can act on."""
    found = [f"“{claim.text}”: {claim.reason}" for claim in claims if claim.verdict != "verified"]
    words, is_title = writing.tidy(writing.without_citations(text)), draft.section == TITLE
    own_words = re.sub("“[^”]*”", "", words)
    lead = writing.claim(text)
    rules = {
        "It is too long.": len(words) > (LONGEST_TITLE if is_title else LONGEST_PARAGRAPH),
        "It says too little.": len(words) < (6 if lang == "zh" else 15),
        "It talks about the task, not the company.": CHATTER.search(own_words),
        "It is in the wrong language.": len(own_words) > 40 and language(own_words) != lang,
        "It stops in mid-sentence.": not is_title and not re.search(r"[.!?。！？][”\"')）]*$", words),
        "It repeats an earlier paragraph.": any(_alike(text, other.text) for other in earlier),
        "It makes the same claim as an earlier paragraph.": lead
        and any(lead == writing.claim(p.text) for p in earlier),
        "Its text only says its claim again.": lead and _alike(lead, words.removeprefix(lead)),
        "It repeats itself.": len(said := [s for s in _SENTENCE_END.split(words) if s]) > len(set(said)),
    }
    return list(dict.fromkeys(found))[:6] + [fault for fault, broken in rules.items() if broken]


def _alike(one: str, other: str) -> bool:
    first, second = (re.findall(r"[a-z]+|[\d.,]+|\S", text[:LONGEST_PARAGRAPH].lower()) for text in (one, other))
    return SequenceMatcher(None, first, second, autojunk=False).ratio() > 0.85


def is_a_mend(words: str, mend: str) -> bool:
    """A slip of grammar is a few words, and mending it leaves them much as they were, figures and all."""
    same_figures = re.findall(r"\d+", words) == re.findall(r"\d+", mend)
    return 1 < len(words) <= 60 and words != mend and same_figures and SequenceMatcher(None, words, mend).ratio() > 0.5


def without_sentence(text: str, offset: int) -> str:
    """A quotation goes as a whole, and so does a paragraph that has nothing left but its claim."""
    ends = [end.end() for end in _SENTENCE_END.finditer(text)]
    cuts = [0, *(end for end in ends if text.count("“", 0, end) == text.count("”", 0, end)), len(text)]
    start, end = max(cut for cut in cuts if cut <= offset), min(cut for cut in cuts if cut > offset)
    rest = (text[:start] + text[end:]).strip()
    return "" if rest.endswith("**") else rest


def with_stand_ins(draft: Draft, check: Callable[[str], list[Claim]], verified: Callable[[str], str]) -> Draft:
    """Add the plain paragraph of each finding that the model failed on, or that it must not leave out."""
    origin: Origin = "replaced" if draft.failed else "standard"
    if any(paragraph.origin in ("standard", "replaced") for paragraph in draft.paragraphs):
        paragraphs = [Paragraph(text=p.text, origin=origin) if p.origin == "standard" else p for p in draft.paragraphs]
        return draft.model_copy(update={"paragraphs": paragraphs})
    subjects = {text: _subjects(check(text)) for text in (*draft.plain, *(p.text for p in draft.paragraphs))}

    def covers(paragraph: Paragraph, plain: str) -> bool:
        # Most findings mention total revenue in passing, so it counts only for the one that leads with it.
        about = subjects[plain][:1] + [subject for subject in subjects[plain] if subject != "revenue"]
        return paragraph.text == plain or any(subject in about for subject in subjects.get(paragraph.text, ()))

    owed = draft.plain if draft.failed else draft.essential
    added = {plain: verified(plain) for plain in owed if not any(covers(p, plain) for p in draft.paragraphs)}
    waiting = [(draft.plain.index(plain), Paragraph(text=text, origin=origin)) for plain, text in added.items() if text]
    paragraphs = []
    for paragraph in draft.paragraphs:  # the model's keep their order, and each stand-in goes before a later finding
        place = next((place for place, plain in enumerate(draft.plain) if covers(paragraph, plain)), 0)
        while waiting and waiting[0][0] < place:
            paragraphs.append(waiting.pop(0)[1])
        paragraphs.append(paragraph)
    return draft.model_copy(update={"paragraphs": paragraphs + [paragraph for _, paragraph in waiting]})


def _subjects(claims: Sequence[Claim]) -> list[str]:
    """What a text's figures are about: lines of the accounts, or passages."""
    return [
        claim.fact.segment + claim.fact.metric if claim.fact else claim.passage.id if claim.passage else ""
        for claim in claims
        if claim.kind == "figure"
    ]
