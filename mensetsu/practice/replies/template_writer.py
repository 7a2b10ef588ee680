"""Assembling practice replies from the pack's templates, called rows: a reaction or an answer, and then a question."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from string import Template
from typing import NamedTuple

import numpy as np

from mensetsu.language.language import Language
from mensetsu.practice.message import SAME_QUESTION_SIMILARITY, STOCK_FIT, MessageAnalysis, SituationMatch
from mensetsu.practice.pack import GRADE_BANDS, LineKind, PracticePack, ReplyRow, Subject
from mensetsu.practice.talk import Talk, checksum

CANDIDATES = 3
"""The maximum number of drafts in one set."""
TURNS_PER_SUBJECT = 5
"""The number of turns after which the subject changes, unless the learner raises it again or answers at length."""
SURE_FIT = 0.6
"""The fit from which a statement gets a reaction even if the same line also asks a question."""
CERTAIN_FIT = 0.7
"""The fit from which a match may cast the partner as a customer in the middle of a chat."""
BRIEF_WORDS = 2
"""The maximum number of content words in a line that counts as a bare answer."""
FULL_WORDS = 4
"""The minimum number of content words in a line that counts as telling something."""
RELEVANT_SIMILARITY = 0.45
"""The cosine similarity from which a question counts as relevant to the learner's line."""
CHAT_MOODS: tuple[LineKind, ...] = ("any", "good")
"""The moods of ordinary chat, after which a question on the subject can follow. Others need their own reply."""
NON_ECHO_VARIABLES = {"own", "taste"}
"""The template variables that do not repeat any of the learner's words."""


class ReplyPart(NamedTuple):
    """A piece of a reply, such as a reaction or a question, with its variables filled in."""

    text: str
    rows: tuple[str, ...] = ()
    """The templates from which the text was made, which are remembered to avoid repeating them."""
    answer: str = ""
    """The partner's own answer, if the text is a question that has one."""


class ReplyDraft(NamedTuple):
    """A candidate reply: a reaction to the learner's line, followed by a question."""

    reaction: ReplyPart
    question: ReplyPart
    subject: str | None = None
    follows: LineKind | None = None
    """The mood of the learner's line if the question follows that line up, and otherwise None."""


EMPTY_PART = ReplyPart("")


def _echoes(part: ReplyPart) -> bool:
    """Return whether a part of a reply repeats some of the learner's words."""
    return any(name.lower() not in NON_ECHO_VARIABLES for row in part.rows for name in Template(row).get_identifiers())


class TemplateWriter:
    """The writer of candidate replies from the pack's templates, for one turn of one conversation."""

    def __init__(
        self,
        practice: PracticePack,
        language: Language,
        talk: Talk,
        similarity: Callable[[np.ndarray, Sequence[str]], np.ndarray],
        may_show: Callable[[str], bool],
    ) -> None:
        self._practice, self._language, self._talk = practice, language, talk
        self._similarity, self._may_show = similarity, may_show
        self._random = random.Random(f"{talk.seed} {talk.turn}")
        self._band = min(talk.band, max(GRADE_BANDS.values()))
        self._words = self._content_words = 0

    def joined(self, *parts: ReplyPart) -> ReplyPart:
        text = self._language.tokeniser.gap.join(part.text for part in parts if part.text)
        return ReplyPart(text, tuple(row for part in parts for row in part.rows), parts[-1].answer)

    def phrase(self, rows: Sequence[ReplyRow], **values: str) -> ReplyPart:
        """Fill in one of the rows for something that must be said. Repeat an earlier one if none is unused."""
        return (self.unused(rows, values) or self.unused(rows, values, again=True))[0]

    def unused(
        self, rows: Sequence[ReplyRow], filling: Mapping[str, str | None] = {}, again: bool = False
    ) -> list[ReplyPart]:
        """Return the rows that can be filled in and would repeat nothing, filled in and with the best first.

        They suit the learner's band, or a lower one once those are used up. `again` allows repeats.
        """
        values = {name: value for name, value in filling.items() if value}
        values |= {name.title(): value[0].upper() + value[1:] for name, value in values.items()}
        ranked = []
        for row in rows:
            template, above = Template(row.text), (row.band or self._band) - self._band
            if above > 1 or not values.keys() >= set(names := template.get_identifiers()):
                continue
            text, times_used = template.substitute(values), self._talk.said.count(checksum(row.text))
            if again or not self._talk.repeats(text):
                order = (times_used, not names, row.band is None, self._random.random())
                ranked.append((max(-above // 2, 0), order, ReplyPart(text, (row.text,), row.answer)))
        nearest = min((below for below, _, _ in ranked), default=0)
        return [part for below, _, part in sorted(ranked) if below == nearest]

    def drafts(self, message: MessageAnalysis, reacts: bool) -> Iterator[list[ReplyDraft]]:
        """Yield sets of candidate replies, the most fitting set first.

        `reacts` says whether the last line of the history is the learner's, to which the replies respond.
        """
        tokens = self._language.tokeniser.tokens(self._talk.history[-1]) if reacts else []
        self._words, self._content_words = len(tokens), sum(token.content for token in tokens)
        message = self._in_context(message)
        match, reactions = self._reactions(message)
        for drafts in self._follow_ups(message, match):
            if drafts:
                pairs = islice(zip(cycle(reactions), cycle(drafts)), min(CANDIDATES, max(len(reactions), len(drafts))))
                yield [draft._replace(reaction=self.joined(reaction, draft.reaction)) for reaction, draft in pairs]

    def opening(self) -> list[ReplyPart]:
        """Return opening questions that leave the choice of the first subject to the learner."""
        return self._with_grammar("hello", self.unused(self._practice.manner.phrases.first_question))

    def _in_context(self, message: MessageAnalysis) -> MessageAnalysis:
        """Adjust the analysis of a line so that it does not derail the current subject.

        One word in a brief answer does not start a new subject, and a question in a chat does not start a service
        scene, such as a job interview, unless the match is certain.
        """
        if not (subject := self._practice.subjects.get(str(self._talk.subject))):
            return message
        kept = tuple(each for each in message.matches if each.situation.mood != "service" or each.fit >= CERTAIN_FIT)
        answers = kept and not kept[0].asked and kept[0].fit <= STOCK_FIT and self._content_words <= BRIEF_WORDS
        if answers and message.subject != subject:
            return replace(message, matches=kept, subject=subject, names_subject=False)
        return replace(message, matches=kept)

    def _is_relevant(self, message: MessageAnalysis, question: str) -> bool:
        return message.vector is not None and self._similarity(message.vector, [question])[0] >= RELEVANT_SIMILARITY

    def _best_reactions(
        self, found: Sequence[SituationMatch], message: MessageAnalysis
    ) -> tuple[SituationMatch | None, list[ReplyPart]]:
        """Return the first match that has usable reactions, with those reactions."""
        tastes = self.unused(message.subject.taste) if message.subject else []
        taste = tastes[0].text if tastes else None
        for match in found:
            values = {
                **match.words,
                "taste": taste if message.names_subject or self._content_words <= BRIEF_WORDS else None,
            }
            parts = self.unused(match.situation.say, values | {"own": self._talk.own_answer or taste})
            # Repeating the learner's words shows that they were understood, which a stock phrase does not.
            # The words are repeated only once, and preferably by the sentence that has the grammar item.
            once = any(map(_echoes, self._act_replies(match)))
            filled = [part for part in parts if _echoes(part) != once]
            filled = [part for part in filled if "${said}" in part.rows[0]] or filled
            if once and parts and not filled and not match.asked:
                return match, [EMPTY_PART]
            if parts := list(islice((part for part in filled or parts if self._may_show(part.text)), CANDIDATES)):
                return match, parts
        return None, [EMPTY_PART]

    def _reactions(self, message: MessageAnalysis) -> tuple[SituationMatch | None, list[ReplyPart]]:
        """Return the match to follow up, and the reactions. A line with news and a question may get a reply to both."""
        match, parts = self._best_reactions(message.matches, message)
        if not (match and match.asked and match.situation.mood in ("any", "unsure")):
            return match, parts
        news = [each for each in message.matches if not each.asked and each.fit >= SURE_FIT][:1]
        told, reactions = self._best_reactions(
            [each for each in news if each.situation.question is False and each.situation.mood in (*CHAT_MOODS, "bad")],
            message,
        )
        both = [self.joined(reactions[0], part) for part in parts]
        return told if told and told.situation.mood == "bad" else match, both

    def _follow_ups(self, message: MessageAnalysis, match: SituationMatch | None) -> Iterator[list[ReplyDraft]]:
        """Yield sets of questions to follow the reaction, in order of preference. A set may be empty."""
        talk, subject, mood = self._talk, message.subject, match.situation.mood if match else "any"
        fit, full = match.fit if match else 0, self._content_words >= FULL_WORDS or self._words >= 2 * FULL_WORDS
        if (
            subject
            and not message.names_subject
            and ((talk.stay >= TURNS_PER_SUBJECT and not full) or mood not in (*CHAT_MOODS, "unsure"))
        ):
            subject = None
        here = subject.id if subject and mood in (*CHAT_MOODS, "bad", "unsure") else None
        follows = self._own_questions(match) if match else []
        if match and not (follows or subject or talk.followed or talk.subject) and fit < SURE_FIT:
            follows = self.unused(self._practice.manner.phrases.tell_more)
        news = match and match.situation.question is False
        plain = not match or (not match.asked and news and mood in CHAT_MOODS)
        topical = self._subject_drafts(subject, message, match) if subject else []
        tells = full and not (message.names_subject or talk.followed)
        acted = self._act_replies(match) if match else []
        if match and acted and not (plain and talk.followed and not full):
            for rows in ([part for part in acted if _echoes(part)], [part for part in acted if not _echoes(part)]):
                yield [
                    ReplyDraft(EMPTY_PART, part, here, mood)
                    for part in self._ensure_question(rows, follows or [EMPTY_PART])
                ]
        if talk.grammar and mood == "any" and not (follows and (tells or not plain)):
            yield topical
        # A learner who tells something is asked about that. Questions on the subject are for when the talk runs dry.
        told = not talk.grammar and (plain or news) and (fit > STOCK_FIT or full)
        if plain and not told and (fit < STOCK_FIT or here == talk.subject):
            yield topical
        if plain and talk.followed and not (full or told) and (talk.stay >= TURNS_PER_SUBJECT or not subject):
            follows = []
        if match and follows:
            kind = "asked" if match.asked and mood == "any" else mood
            questions = (
                self._with_grammar(kind, follows) if talk.grammar else self._with_band_remark(mood, follows, match)
            )
            yield [ReplyDraft(EMPTY_PART, part, here, mood) for part in questions]
        if talk.grammar and match and mood != "any":
            yield [ReplyDraft(EMPTY_PART, part, here, mood) for part in self._with_grammar(mood, [EMPTY_PART])]
        if (told and mood in (*CHAT_MOODS, "bad")) or (plain and full):
            more = self.unused(self._practice.manner.phrases.tell_more)
            yield [ReplyDraft(EMPTY_PART, part, here, mood) for part in more]
        yield topical
        yield from self._new_subjects()

    def _own_questions(self, match: SituationMatch) -> list[ReplyPart]:
        """Return the unused questions of a situation: those with the learner's own words, if there are any."""
        parts = [part for part in self.unused(match.situation.ask, match.words) if self._may_show(part.text)]
        parts = [part for part in parts if not self._is_answered(part.text)]
        return [part for part in parts if _echoes(part)] or parts

    def _is_answered(self, question: str) -> bool:
        """Return whether a question is of a kind that the learner's line answers, or that was asked just before it."""
        normal = self._language.tokeniser.normal
        line, last = normal(self._talk.history[-1]), normal(self._talk.question)
        kinds = self._practice.manner.cues.told.items()
        return any(kind.search(normal(question)) and (told.search(line) or kind.search(last)) for kind, told in kinds)

    def _with_band_remark(self, mood: LineKind, questions: list[ReplyPart], match: SituationMatch) -> list[ReplyPart]:
        """Put a remark at the learner's band before each question, if the situation has no rows graded by band."""
        graded = any(row.band for row in (*match.situation.say, *match.situation.ask))
        remarks = [] if graded else self.unused(self._practice.manner.remarks.get(mood, ()))
        return [self.joined(*pair) for pair in zip(remarks, cycle(questions))] or questions

    def _with_grammar(self, mood: LineKind, questions: list[ReplyPart]) -> list[ReplyPart]:
        """Return replies to this kind of line that use the grammar being practised, or else just `questions`."""
        if not self._talk.grammar:
            return questions
        written = self._practice.grammar[self._talk.grammar].moods[mood]
        # Repeating a remark is better than breaking off a scene.
        rows = self.unused(written) or self.unused(written if mood not in CHAT_MOODS else (), again=True)
        return self._ensure_question(rows, questions)

    def _act_replies(self, match: SituationMatch) -> list[ReplyPart]:
        """Return replies that use the practised grammar item to respond to the learner's act, such as a request."""
        if not (self._talk.grammar and match.situation.act):
            return []
        return self.unused(self._practice.grammar[self._talk.grammar].acts[match.situation.act], match.words)

    def _ensure_question(self, rows: list[ReplyPart], questions: list[ReplyPart]) -> list[ReplyPart]:
        """Append one of the `questions` to each row that does not already ask something."""
        return [row if self._asks(row.text) else self.joined(row, each) for row, each in zip(rows, cycle(questions))]

    def _asks(self, text: str) -> bool:
        return "?" in text or bool(self._language.request.search(text))

    def _subject_drafts(
        self, subject: Subject, message: MessageAnalysis, match: SituationMatch | None
    ) -> list[ReplyDraft]:
        """Draft questions on the subject. If the learner answered the last one, the partner often answers it too."""
        talk = self._talk
        last = next((row.text for row in subject.ask if row.answer == talk.own_answer), None)
        brief = match and match.fit <= STOCK_FIT and self._words <= BRIEF_WORDS + 2
        answered = last and match and not match.asked and (brief or self._is_relevant(message, last))
        shares = answered and not talk.repeats(talk.own_answer) and self._random.random() < 0.8
        own = ReplyPart(talk.own_answer) if shares else EMPTY_PART
        if talk.followed and not (message.names_subject or talk.grammar):
            # The talk has moved on since the subject came up, so a question on it needs a word of introduction.
            own = self.phrase(self._practice.manner.phrases.same_subject, subject=subject.name)
        denied, stands_alone = message.reading.denied_words, self._language.tokeniser.stands_alone
        parts = [
            part
            for part in self._questions(subject, message)
            if not any(stands_alone(each, part.text) for each in denied)
        ]
        return [ReplyDraft(own, part, subject.id) for part in parts]

    def _questions(self, subject: Subject, message: MessageAnalysis) -> list[ReplyPart]:
        """Return unused questions on the subject.

        If the learner raised the subject or said much, return the two closest in meaning to their line, apart from any
        so close that the line has answered them.
        """
        if self._talk.grammar:
            return self._grammar_questions(subject, message)
        parts = [part for part in self.unused(subject.ask) if not self._talk.has_said(part.text)]
        if message.vector is None or not (message.names_subject or self._content_words >= FULL_WORDS) or not parts:
            return parts
        similarity = self._similarity(message.vector, [part.text for part in parts])
        return [
            parts[index] for index in np.argsort(-similarity) if similarity[index] < SAME_QUESTION_SIMILARITY - 0.1
        ][:2]

    def _grammar_questions(self, subject: Subject, message: MessageAnalysis) -> list[ReplyPart]:
        """Fill the grammar item's topical rows with one of the subject's activities.

        If the learner raised the subject, prefer the activity that is closest in meaning to their line.
        """
        max_uses = 1 if message.names_subject else 0
        activities = [each for each in subject.activities if self._talk.said.count(checksum(each)) <= max_uses]
        self._random.shuffle(activities)
        if activities and message.vector is not None and message.names_subject:
            nearest = np.argsort(-self._similarity(message.vector, [self._base_form(each) for each in activities]))
            activities = [activities[index] for index in nearest]
        # Put activities that were already used last, or the same question would be asked again in other words.
        activities.sort(key=self._talk.has_said)
        rows = self._practice.grammar[str(self._talk.grammar)].topical
        for activity in activities:
            if parts := self.unused(rows, {"subject": subject.name, **self._practice.inflected(activity)}):
                return [ReplyPart(part.text, (*part.rows, activity)) for part in parts[:2]]
        return []

    def _base_form(self, activity: str) -> str:
        return next(iter(self._practice.inflected(activity).values()))

    def _new_subjects(self) -> Iterator[list[ReplyDraft]]:
        """Yield a set of drafts that changes to each subject, starting with those not yet discussed."""
        talk, subjects = self._talk, list(self._practice.subjects.values())
        self._random.shuffle(subjects)
        for subject in sorted(subjects, key=lambda each: (each.id == talk.subject, each.id in talk.subjects)):
            bridge = self.phrase(self._practice.manner.phrases.new_subject, subject=subject.name)
            yield [ReplyDraft(bridge, question, subject.id) for question in self._questions(subject, MessageAnalysis())]
