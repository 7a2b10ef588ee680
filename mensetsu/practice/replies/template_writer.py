"""Replies put together from the pack's rows: a reaction or an answer, and then a question."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from string import Template
from typing import NamedTuple

import numpy as np

from mensetsu.language.language import Language
from mensetsu.language.packs.content import matches
from mensetsu.practice.message import SAME_QUESTION, Match, Message
from mensetsu.practice.pack import GRADES, Mood, PracticePack, Row, Subject
from mensetsu.practice.talk import Talk, mark

CANDIDATES = 3
STAY = 5
"""Turns after which a subject is left, unless the learner keeps to it or has much to say."""
STOCK, SURE, CERTAIN = 0.5, 0.6, 0.7
"""Fits. A stock reaction suits any line. A sure one is given even beside a question. Only a certain one may cast the
partner as a customer in the middle of a chat."""
BRIEF, FULL = 2, 4
"""The most content words of a line that only answers, and the fewest of one that tells something."""
NEAR = 0.33
"""The likeness from which a question bears on a line."""
CHAT: tuple[Mood, ...] = ("any", "good")
"""After these, a question on the subject can follow. The other moods have a business of their own."""
BRIEF_SLOTS = {"short", "own", "taste"}
"""They say none of the learner's words back."""


class Part(NamedTuple):
    text: str
    rows: tuple[str, ...] = ()
    """The wordings that it was made from."""
    answer: str = ""


class Draft(NamedTuple):
    reaction: Part
    question: Part
    subject: str | None = None
    follows: Mood | None = None
    """The mood of the learner's line, where the question follows it up."""


NOTHING = Part("")


def _echoes(part: Part) -> bool:
    return any(name.lower() not in BRIEF_SLOTS for row in part.rows for name in Template(row).get_identifiers())


class Writer:
    """Writes for one turn of one conversation."""

    def __init__(
        self,
        practice: PracticePack,
        language: Language,
        talk: Talk,
        likeness: Callable[[np.ndarray, Sequence[str]], np.ndarray],
        may_show: Callable[[str], bool],
    ) -> None:
        self._practice, self._language, self._talk = practice, language, talk
        self._likeness, self._may_show = likeness, may_show
        self._random = random.Random(f"{talk.seed} {talk.turn}")
        self._band = min(talk.band, max(GRADES.values()))
        self._words = 0

    def joined(self, *parts: Part) -> Part:
        text = self._language.tokeniser.gap.join(part.text for part in parts if part.text)
        return Part(text, tuple(row for part in parts for row in part.rows), parts[-1].answer)

    def phrase(self, rows: Sequence[Row], **values: str) -> Part:
        """Something that has to be said, even if it has been said before."""
        return (self.fresh(rows, values) or self.fresh(rows, values, again=True))[0]

    def fresh(self, rows: Sequence[Row], filling: Mapping[str, str | None] = {}, again: bool = False) -> list[Part]:
        """Those that can be filled in and are new: at the learner's band, or when those are used up, below it."""
        values = {name: value for name, value in filling.items() if value}
        values |= {name.title(): value[0].upper() + value[1:] for name, value in values.items()}
        ranked = []
        for row in rows:
            template, above = Template(row.text), (row.band or self._band) - self._band
            if above > 1 or not values.keys() >= set(names := template.get_identifiers()):
                continue
            text, worn = template.substitute(values), self._talk.said.count(mark(row.text))
            if again or not self._talk.repeats(text):
                order = (worn, not names, row.band is None, self._random.random())
                ranked.append((max(-above // 2, 0), order, Part(text, (row.text,), row.answer)))
        nearest = min((below for below, _, _ in ranked), default=0)
        return [part for below, _, part in sorted(ranked) if below == nearest]

    def drafts(self, message: Message, reacts: bool) -> Iterator[list[Draft]]:
        """Sets of candidates, the most fitting set first. They react to the last line of the history, or only ask."""
        tokens = self._language.tokeniser.tokens(self._talk.history[-1]) if reacts else []
        self._words = sum(token.content for token in tokens)
        message = self._in_context(message)
        match, reactions = self._reactions(message)
        for drafts in self._follow_ups(message, match):
            if drafts:
                pairs = islice(zip(cycle(reactions), cycle(drafts)), min(CANDIDATES, max(len(reactions), len(drafts))))
                yield [draft._replace(reaction=self.joined(reaction, draft.reaction)) for reaction, draft in pairs]

    def opening(self) -> list[Part]:
        """Questions that leave the first subject to the learner."""
        return self._with_grammar("hello", self.fresh(self._practice.manner.phrases.first_question))

    def _in_context(self, message: Message) -> Message:
        """A word in an answer does not start a subject, and a question in a chat does not start a job interview."""
        if not (subject := self._practice.subjects.get(str(self._talk.subject))):
            return message
        kept = tuple(each for each in message.matches if each.situation.mood != "service" or each.fit >= CERTAIN)
        answers = kept and not kept[0].asked and kept[0].fit <= STOCK and self._words <= BRIEF
        if answers and message.subject != subject:
            return Message(kept, subject, False, message.vector)
        return replace(message, matches=kept)

    def _bears_on(self, message: Message, question: str) -> bool:
        return message.vector is not None and self._likeness(message.vector, [question])[0] >= NEAR

    def _best(self, found: Sequence[Match], message: Message) -> tuple[Match | None, list[Part]]:
        tastes = self.fresh(message.subject.taste) if message.subject else []
        taste = tastes[0].text if tastes else None
        for match in found:
            values = {**match.words, "taste": taste if message.raised or self._words <= BRIEF else None}
            parts = self.fresh(match.situation.say, values | {"own": self._talk.own_answer or taste})
            # Words of the learner's own show that they were heard, which a stock phrase does not.
            # They are said once, and by the sentence with the grammar item if it can.
            once = any(map(_echoes, self._of_act(match)))
            filled = [part for part in parts if _echoes(part) != once]
            if once and parts and not filled and not match.asked:
                return match, [NOTHING]
            if parts := list(islice((part for part in filled or parts if self._may_show(part.text)), CANDIDATES)):
                return match, parts
        return None, [NOTHING]

    def _reactions(self, message: Message) -> tuple[Match | None, list[Part]]:
        match, parts = self._best(message.matches, message)
        if not (match and match.asked and match.situation.mood in ("any", "unsure")):
            return match, parts
        news = [each for each in message.matches if not each.asked and each.fit >= SURE][:1]
        told, reactions = self._best(
            [each for each in news if each.situation.question is False and each.situation.mood in (*CHAT, "bad")],
            message,
        )
        both = [self.joined(reactions[0], part) for part in parts]
        return told if told and told.situation.mood == "bad" else match, both

    def _follow_ups(self, message: Message, match: Match | None) -> Iterator[list[Draft]]:
        talk, subject, mood = self._talk, message.subject, match.situation.mood if match else "any"
        fit, full = match.fit if match else 0, self._words >= FULL
        if subject and not message.raised and ((talk.stay >= STAY and not full) or mood not in (*CHAT, "unsure")):
            subject = None
        here = subject.id if subject and mood in (*CHAT, "bad", "unsure") else None
        follows = self.fresh(match.situation.ask, match.words) if match else []
        follows = [part for part in follows if not _echoes(part)] or follows
        if match and not (follows or subject or talk.followed or talk.subject) and fit < SURE:
            follows = self.fresh(self._practice.manner.phrases.tell_more)
        news = match and (match.situation.question is False or match.situation.form)
        plain = not match or (not match.asked and news and mood in CHAT)
        topical = self._about(subject, message, match) if subject else []
        tells = full and not (message.raised or talk.followed)
        acted = self._of_act(match) if match else []
        if match and acted and not (plain and talk.followed and not full):
            for rows in ([part for part in acted if _echoes(part)], [part for part in acted if not _echoes(part)]):
                yield [Draft(NOTHING, part, here, mood) for part in self._asking(rows, follows or [NOTHING])]
        if talk.grammar and mood == "any" and not (follows and (tells or not plain)):
            yield topical
        # One follow-up shows interest. A chain of them leads nowhere, unless the learner has a story to tell.
        if plain and full and not talk.grammar and not (talk.followed and message.raised and fit <= STOCK):
            moves_on = fit < STOCK or talk.followed
            yield [draft for draft in topical if moves_on and self._bears_on(message, draft.question.text)]
        elif plain and (fit < STOCK or (here == talk.subject and (talk.followed or fit < SURE))):
            yield topical
        if plain and talk.followed and not full and (talk.stay >= STAY or not subject) and fit < SURE:
            follows = []
        if match and follows:
            kind = "asked" if match.asked and mood == "any" else mood
            questions = self._with_grammar(kind, follows) if talk.grammar else self._raised(mood, follows, match)
            yield [Draft(NOTHING, part, here, mood) for part in questions]
        if talk.grammar and match and mood != "any":
            yield [Draft(NOTHING, part, here, mood) for part in self._with_grammar(mood, [NOTHING])]
        yield topical
        yield from self._new_subjects()

    def _raised(self, mood: Mood, questions: list[Part], match: Match) -> list[Part]:
        """With a remark at the learner's band, if the situation has no rows for it."""
        graded = any(row.band for row in (*match.situation.say, *match.situation.ask))
        remarks = [] if graded else self.fresh(self._practice.manner.remarks.get(mood, ()))
        return [self.joined(*pair) for pair in zip(remarks, cycle(questions))] or questions

    def _with_grammar(self, mood: Mood, questions: list[Part]) -> list[Part]:
        if not self._talk.grammar:
            return questions
        written = self._practice.grammar[self._talk.grammar].moods[mood]
        # A remark that comes again is better than a scene that is broken off.
        rows = self.fresh(written) or self.fresh(written if mood not in CHAT else (), again=True)
        return self._asking(rows, questions)

    def _of_act(self, match: Match) -> list[Part]:
        """Rows in which the grammar item itself responds to what the learner did."""
        if not (self._talk.grammar and match.situation.act):
            return []
        return self.fresh(self._practice.grammar[self._talk.grammar].acts[match.situation.act], match.words)

    def _asking(self, rows: list[Part], questions: list[Part]) -> list[Part]:
        """A row that only remarks is followed by one of the `questions`."""
        return [row if self._asks(row.text) else self.joined(row, each) for row, each in zip(rows, cycle(questions))]

    def _asks(self, text: str) -> bool:
        return "?" in text or matches(self._practice.manner.cues.question, self._language.tokeniser.normal(text))

    def _about(self, subject: Subject, message: Message, match: Match | None) -> list[Draft]:
        """Questions on the subject. If the learner answered the last one, the partner often answers it too."""
        talk = self._talk
        last = next((row.text for row in subject.ask if row.answer == talk.own_answer), None)
        brief = match and match.fit <= STOCK and self._words <= BRIEF
        answered = last and match and not match.asked and (brief or self._bears_on(message, last))
        shares = answered and not talk.repeats(talk.own_answer) and self._random.random() < 0.8
        own = Part(talk.own_answer) if shares else NOTHING
        return [Draft(own, part, subject.id) for part in self._questions(subject, message)]

    def _questions(self, subject: Subject, message: Message) -> list[Part]:
        """The nearest in meaning first, but for any that the learner has just answered."""
        if self._talk.grammar:
            return self._framed(subject, message)
        parts = [part for part in self.fresh(subject.ask) if not self._talk.has_said(part.text)]
        if message.vector is None or not (message.raised or self._words >= FULL) or not parts:
            return parts
        likeness = self._likeness(message.vector, [part.text for part in parts])
        return [parts[index] for index in np.argsort(-likeness) if likeness[index] < SAME_QUESTION - 0.1][:2]

    def _framed(self, subject: Subject, message: Message) -> list[Part]:
        """The grammar item's topical rows, filled with the subject's activities, the nearest in meaning first."""
        activities = [each for each in subject.activities if self._talk.said.count(mark(each)) <= message.raised]
        self._random.shuffle(activities)
        if activities and message.vector is not None and message.raised:
            nearest = np.argsort(-self._likeness(message.vector, [self._plain(each) for each in activities]))
            activities = [activities[index] for index in nearest]
        # An activity that has just been asked about would be asked about again in other words.
        activities.sort(key=self._talk.has_said)
        rows = self._practice.grammar[str(self._talk.grammar)].topical
        for activity in activities:
            if parts := self.fresh(rows, {"subject": subject.name, **self._practice.inflected(activity)}):
                return [Part(part.text, (*part.rows, activity)) for part in parts[:2]]
        return []

    def _plain(self, activity: str) -> str:
        return next(iter(self._practice.inflected(activity).values()))

    def _new_subjects(self) -> Iterator[list[Draft]]:
        talk, subjects = self._talk, list(self._practice.subjects.values())
        self._random.shuffle(subjects)
        for subject in sorted(subjects, key=lambda each: (each.id == talk.subject, each.id in talk.subjects)):
            bridge = self.phrase(self._practice.manner.phrases.new_subject, subject=subject.name)
            yield [Draft(bridge, question, subject.id) for question in self._questions(subject, Message())]
