"""The passages that a text may rest on, each read only when it is needed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from chatreport.checking.evidence import Said, quotes
from chatreport.checking.layout import QUOTATION, blocks, flatten
from chatreport.checking.reader import Reader
from chatreport.checking.readings import Reading
from chatreport.checking.tokens import Token
from chatreport.passages import Passage

MOST_CANDIDATES = 12  # passages read for one uncited claim
_NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?")


def _digits(number: str) -> str:
    return re.sub(r"\D", "", number).strip("0")


class Library:
    def __init__(self, passages: Iterable[Passage], reader: Reader) -> None:
        self.by_id = {passage.id: passage for passage in passages}
        self._reader = reader
        self._said: dict[str, Said] = {}

    def said(self, passage: Passage) -> Said:
        if passage.id not in self._said:
            flat, ledger = flatten(passage.text), self._reader.ledger
            period = None
            if passage.period_end:
                whole_year = passage.kind == "filing" and ledger.calendar.number(passage.period_end) % 4 == 3
                year, quarter = divmod(ledger.calendar.number(passage.period_end), 4)
                period = ledger.calendar.period(year, quarter + 1, 4 if whole_year else 1)
            sentences = list(self._reader.read(flat, blocks(flat), period, cited=True))
            tokens = [token for sentence in sentences for token in sentence.tokens]
            readings = [reading for sentence in sentences for reading in sentence.readings]
            self._said[passage.id] = Said(passage, flat, tokens, readings)
        return self._said[passage.id]

    @cached_property
    def _newest_first(self) -> list[Passage]:
        return sorted(self.by_id.values(), key=lambda passage: str(passage.published or ""), reverse=True)

    @cached_property
    def _lowered(self) -> list[str]:
        return [passage.text.lower() for passage in self._newest_first]

    @cached_property
    def _by_number(self) -> dict[str, list[int]]:
        index = defaultdict(list)
        for at, passage in enumerate(self._newest_first):
            for digits in {_digits(number) for number in _NUMBER.findall(passage.text)}:
                index[digits].append(at)
        return dict(index)

    def _likeliest(self, among: Iterable[int], words: Iterable[str]) -> list[Passage]:
        wanted = list(words)
        scores = {at: sum(word in self._lowered[at] for word in wanted) for at in among}
        best = sorted((at for at in scores if scores[at] >= len(wanted) / 2), key=lambda at: -scores[at])
        return [self._newest_first[at] for at in best[:MOST_CANDIDATES]]

    def holding(self, figure: Reading) -> list[Passage]:
        """Passages with the figure's digits and some of its words."""
        among = self._by_number.get(_digits(f"{figure.token.value.number:f}"), [])
        return self._likeliest(among, (word for word in figure.topic if word not in self._reader.ledger.metrics))

    def mentioning(self, tokens: Sequence[Token]) -> list[Passage]:
        words = [token.text.lower()[:6] for token in tokens if token.kind in ("word", "segment")][:8]
        return self._likeliest(range(len(self.by_id)), words) if words else []

    def quoting(self, words: str) -> Passage | None:
        longest = sorted(set(re.findall(r"[a-z]+|\w\w", words.lower())), key=len)[-4:]
        holding = (
            each
            for each, text in zip(self._newest_first, self._lowered, strict=True)
            if all(word in text for word in longest)
        )
        return next((passage for passage in holding if quotes(passage, words)), None)

    def quoted_in(self, note: str) -> Passage | None:
        """The passage that a footnote quotes."""
        first = QUOTATION.search(note)
        return (
            self.quoting(note[first.start() + 1 : max(note.rfind("”"), first.end() - 1)].split(" … ")[0])
            if first
            else None
        )
