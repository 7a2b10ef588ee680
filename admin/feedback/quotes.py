"""Chooses the sentences of an interview that are fit to print on a report, which others may come to read."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from mensetsu.admin.feedback.content import content_of
from mensetsu.data.records import Move, Outcome, Rating, Record, Session, Transcript, Turn
from mensetsu.language.language import Language
from mensetsu.language.sentences import sentence_spans
from mensetsu.language.tokens import spans

MIN_WORDS, MAX_WORDS = 3, 24
"""A shorter sentence is not quoted, and a longer one is cut."""
SURE_ERROR = 0.85
"""The detector's probability from which a candidate is shown an error. Examiners are shown far less certain ones."""
SURELY_HEARD = 0.9
"""The recogniser's confidence that every word of a sentence needs before an error in it is put down to the speaker."""
BAD_NEWS = ("loss", "illness", "trouble")

Span = tuple[int, int]


class Quote(Record):
    """A sentence of the candidate's own, in three parts. `marked` is what a point is about, and may be empty."""

    before: str
    marked: str = ""
    after: str = ""


class Sentence(NamedTuple):
    """A sentence of an answer, with the offsets of its words in that answer."""

    turn: int
    answer: str
    start: int
    end: int
    words: list[Span]

    @property
    def text(self) -> str:
        return self.answer[self.start : self.end]

    def touches(self, others: Iterable[Span]) -> bool:
        return any(start < self.end and end > self.start for start, end in others)

    def quote(self, marked: Span | None = None) -> Quote:
        """Return the sentence, cut to `MAX_WORDS` around the part that is `marked`."""
        start, end = marked or (self.start, self.start)
        at = sum(stop <= start for _, stop in self.words)
        first = max(min(at - MAX_WORDS // 2, len(self.words) - MAX_WORDS), 0)
        cut_after = first + MAX_WORDS < len(self.words)
        head = "…" + self.answer[self.words[first][0] : start] if first else self.answer[self.start : start]
        tail = (
            self.answer[end : self.words[first + MAX_WORDS - 1][1]] + "…" if cut_after else self.answer[end : self.end]
        )
        if not marked:
            return Quote(before=(head + tail).strip())
        return Quote(before=head.lstrip(), marked=self.answer[start:end], after=tail.rstrip())


def _is_answer(turn: Turn, said: Transcript) -> bool:
    """Return whether a turn is an answer to its question, with a transcript of full quality."""
    move = turn.analysis.move if turn.analysis else Move.ANSWER
    return said.outcome is Outcome.ANSWERED and move is Move.ANSWER and not said.live


class Quotes:
    """The quotable sentences of one interview. None is handed out twice."""

    def __init__(self, session: Session, rating: Rating, language: Language) -> None:
        self._language, self._used = language, set[tuple[int, int]]()
        # A rating numbers the turns that have a transcript.
        turns = dict(enumerate((turn.settled for turn in session.turns if turn.transcript), 1))
        self._said = {number: turn.transcript.main_part() for number, turn in turns.items() if turn.transcript}
        self._errors = rating.profile["accuracy"].errors if "accuracy" in rating.profile else ()
        not_own = {number for marked in rating.marked.values() for number in marked}
        sad_topics = {turn.plan.topic for turn in turns.values() if turn.analysis and turn.analysis.feeling}
        private = {number for number, turn in turns.items() if self._is_private(turn.question.core, self._said[number])}
        # The next question may follow up a private matter, in words that do not show it.
        left_out = {*not_own, *private, *(number + 1 for number in private)}
        self._sentences = [
            sentence
            for number, turn in turns.items()
            if number not in left_out and turn.plan.topic not in sad_topics and _is_answer(turn, self._said[number])
            for sentence in self._sentences_of(number, self._said[number])
        ]

    def _is_private(self, question: str, said: Transcript) -> bool:
        """Return whether a question or its answer has a word of anything sad, private or unsuitable."""
        language = self._language
        patterns = (language.off_limits, language.unsuitable, content_of(language.code).private)
        texts = (said.text.lower(), *map(language.tokeniser.normal, (said.text, question)))
        return "@" in said.text or any(pattern.search(text) for pattern in patterns for text in texts)

    def _sentences_of(self, number: int, said: Transcript) -> Iterator[Sentence]:
        """Yield an answer's sentences that are long enough, and of whose every word the recogniser was sure."""
        doubtful = list(said.doubtful_spans())
        for start, end in sentence_spans(said.text):
            tokens = self._language.tokeniser.tokens(text := said.text[start:end])
            words = [(start + first, start + last) for first, last in spans(text, tokens)]
            sentence = Sentence(number, said.text, start, end, words)
            masked = any(token.lemma in self._language.masks for token in tokens)
            normal = self._language.tokeniser.normal(text)
            stock = self._language.self_introduction.search(normal) or self._language.greeting.search(normal)
            if len(words) >= MIN_WORDS and not masked and not stock and not sentence.touches(doubtful):
                yield sentence

    def _is_discreet(self, sentence: Sentence) -> bool:
        """Return whether a sentence tells of no other person, in an answer with no bad news. This needs the parser."""
        language = self._language
        if content_of(language.code).others.search(language.tokeniser.normal(sentence.text)):
            return False
        if any(each.who for each in language.read(sentence.text).statements):
            return False
        return language.read(sentence.answer).feeling not in BAD_NEWS

    def _take(self, found: Iterable[tuple[Sentence, Span | None]]) -> Quote | None:
        for sentence, marked in found:
            if (sentence.turn, sentence.start) not in self._used and self._is_discreet(sentence):
                self._used.add((sentence.turn, sentence.start))
                return sentence.quote(marked)
        return None

    def _without_errors(self, turns: Iterable[int]) -> list[Sentence]:
        """Return these turns' sentences in which no error was found: the fullest that need no cut come first."""
        wanted = set(turns)
        found = (each for each in self._sentences if each.turn in wanted)
        clean = (s for s in found if not s.touches((e.start, e.end) for e in self._errors if e.turn == s.turn))
        return sorted(clean, key=lambda each: (len(each.words) > MAX_WORDS, -len(each.words)))

    def from_turns(self, turns: Iterable[int], shows: Callable[[str], object] = bool) -> Quote | None:
        """Quote a sentence of these turns whose text passes the test `shows`."""
        return self._take((each, None) for each in self._without_errors(turns) if shows(each.text))

    def with_grammar(self, turns: Iterable[int], item: str) -> Quote | None:
        """Quote a sentence of these turns that uses a grammar item, with that use marked."""
        return self._take(
            (each, (each.start + use.start, each.start + use.end))
            for each in self._without_errors(turns)
            for use in self._language.grammar_uses(each.text)
            if use.id == item
        )

    def with_error(self) -> Quote | None:
        """Quote the surest error that cannot well be the recogniser's, with its words marked."""
        return self._take(
            (each, (error.start, error.end))
            for error in sorted(self._errors, key=lambda error: -error.probability)
            for each in self._sentences
            if error.probability >= SURE_ERROR
            and each.turn == error.turn
            and each.start <= error.start < error.end <= each.end
            # The transcript may have been corrected since the rating.
            and error.quote.replace("[", "").replace("]", "") in each.answer
            and f"[{each.answer[error.start : error.end]}]" in error.quote
            and not each.touches(self._said[each.turn].doubtful_spans(SURELY_HEARD))
        )
