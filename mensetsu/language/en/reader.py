"""Reading English: from parsed clauses to what the speaker states and asks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import takewhile, zip_longest

from mensetsu.language.en.lexicon import inflected, noun_class, noun_lemma
from mensetsu.language.en.parser import Clause, Word, clauses
from mensetsu.language.en.phrases import QUANTITY, Noun, Phrases
from mensetsu.language.reader import DOUBTFUL, Reader
from mensetsu.language.reading import SURE, UNASSERTED, Kind, Question, Statement

DOUBTFUL_LINKS = {"if": 0.3, "unless": 0.3, "which": 0.4, "who": 0.4, "that": 0.4, "where": 0.5}
DOUBTFUL_LINKS |= dict.fromkeys(("when", "while", "after", "before", "until"), 0.6)
"""The highest confidence of a clause after each conjunction that does not plainly assert it."""
FUTURE = re.compile(r"\b(tomorrow|tonight|next (?!to)\w+|in the future|someday)\b")
PAST = re.compile(r"\b(yesterday|last (night|week|weekend|month|year|summer|winter|\w+day)|ago)\b")
FICTION = re.compile(
    r"\b(in (the|this|that|a|my) (\w+ )?(game|movie|film|story|novel|book|drama|dream)|character|laughing)\b"
)
LEFT = re.compile(r"\b(any ?more|any longer|no longer)\b")
LEISURE = re.compile(r"\b((free|spare) time|weekends?|days? off|holidays?|for fun|hobby)\b")
LIVELIHOOD = re.compile(r"(earn|make) (a|my|our) living (?=as |(by |from )?\w+ing\b)")
MEMBERSHIP = re.compile(r"(belong to|join|be (in|a member of)) (an? |the |my )?(\w+ )?(?P<pastime>\w+) (club|circle)\b")
NOUNS_TOO = frozenset({"fish", "work", "garden", "shop", "camp"})
"""The verbs that are nouns after "like", where "I like swim" means swimming."""
PROPOSAL = re.compile(
    r"(how|what) about|why (do )?not( we| you)?|(can|could|would|will) you(?! (like|tell|say|repeat|speak|recommend))"
    r"|(can|could|may|shall) (i|we)|we (shall|could)|you (could|should|can)|i (suggest|propose)|please"
)
NAMED_BY: dict[str, Kind] = {"job": "job", "occupation": "job", "profession": "job", "work": "job", "name": "name"}
NAMED_BY |= {"hobby": "hobby", "pastime": "hobby", "passion": "hobby", "major": "study", "specialty": "study"}
NAMED_BY |= {"dream": "wish", "goal": "wish", "plan": "plan", "favorite": "like", "favourite": "like"}
"""The kind of statement that "My ... is" makes with each of these words."""


class EnglishReader(Reader):
    """The reader of English."""

    max_chars = 3_000

    @cached_property
    def _phrases(self) -> Phrases:
        return Phrases(self)

    def findings(self, text: str) -> Iterator[Statement | Question]:
        who = ""
        for sentence in clauses(text, self.language):
            previous: Clause | None = None
            frame: Clause | None = None
            for clause, following in zip_longest(sentence, sentence[1:]):
                if previous and clause.verb and not clause.subject and clause.link in ("and", "but"):
                    self._continue(clause, previous)
                previous = clause
                if following and clause.verb in self.lists["frames"] and not clause.rest:
                    frame = clause
                    continue
                statement = self._framed(self._statement(clause, who), frame)
                statement = self.conceded(statement) if following and following.link == "but" else statement
                if statement.kind == "job" and following and following.link in ("that", "which"):
                    statement = self._with_business(statement, following)
                who = statement.who or who
                if clause.asks or (frame and frame.asks):
                    personal = any(word.lower in ("you", "your") for word in (frame or clause).words)
                    personal &= statement.kind != "proposal"
                    asks = self.question_word((frame or clause).text.lower())
                    about = replace(statement, feeling="", denied=False)
                    yield Question("personal" if personal else "other", clause.text, "", asks, about)
                elif statement.words or statement.noun or clause.verb:
                    yield statement
                if clause.asks and statement.kind == "proposal":
                    yield statement
                frame = None

    @staticmethod
    def _continue(clause: Clause, previous: Clause) -> None:
        """Give a clause such as "and ate lunch" the subject, and the helping verbs, of the one before it."""
        clause.subject = previous.subject
        if clause.link == "and" and not (clause.helpers or clause.past or clause.negated):
            clause.helpers, clause.past, clause.negated = previous.helpers, previous.past, previous.negated

    def _framed(self, statement: Statement, frame: Clause | None) -> Statement:
        """Adjust a statement that follows a frame such as "I think" or "She said"."""
        if not frame:
            return statement
        if frame.verb not in ("think", "believe", "feel", "guess") or not self._is_speaker(frame):
            return replace(statement, confidence=UNASSERTED, feeling="")
        kind = statement.kind if statement.own and statement.kind != "state" else "opinion"
        if frame.negated:
            return replace(statement, kind="opinion", denied=not statement.denied, feeling="")
        return replace(statement, kind=kind, feeling=statement.feeling if statement.own or statement.who else "")

    @staticmethod
    def _is_speaker(clause: Clause) -> bool:
        subject = [word.lower for word in clause.subject]
        return subject in ([], ["i"], ["we"]) or (clause.asks and subject == ["you"])

    def _statement(self, clause: Clause, earlier: str) -> Statement:
        """Read one clause. `earlier` is the last person named, for whom "he" or "she" may stand."""
        lowered = clause.text.lower()
        subject, own = self._phrases.noun(clause.subject), self._is_speaker(clause)
        pronoun = clause.subject[0].lower if len(clause.subject) == 1 else ""
        person = self._is_being(subject.head) or pronoun in ("he", "she")
        who = (subject.text or (earlier if pronoun else "")) if person else ""
        negated = clause.negated or pronoun == "nobody" or bool({"stop", "quit"} & {*clause.helpers})
        negated |= any(
            word.lower in ("no", "nothing") for word in (*clause.subject[:1], *clause.rest[:1]) if clause.verb
        )
        past = clause.past or bool(PAST.search(lowered)) or "use" in clause.helpers
        named = self._named(clause)
        kind, verb, rest, confidence = named or self._kind(clause, past, own or person)
        own = (own or bool(named)) and not (who and not named)
        after, noun, place = self._phrases.complement(verb, rest)
        if verb in ("", "be") or verb in self.lists["stative"]:
            noun, after = self._noun_of(kind, verb, rest), None if kind not in ("wish", "plan") else after
        if kind == "job" and (title := self._title_in(rest)):
            noun, after = self._phrases.noun(title, bare=True), None
        elif kind == "job" and (verb not in ("", "be") or (named and not self._is_job(rest, titled=True))):
            noun = Noun(head=noun.head)
        if verb == "play" and (noun.head in self.lists["not_played"] or noun.head.endswith("ing")):
            after = None
        if negated and verb == "be" and own and rest[:1] and rest[0].lower in ("in", "on") and LEFT.search(lowered):
            noun = self._phrases.noun(rest[1:])
        if kind in ("state", "opinion") and subject.size and not (own or who):
            noun = subject
        if not (own or who) or (kind == "hobby" and verb == "do") or (kind == "study" and noun.text):
            after = after if kind == "proposal" or (kind == "opinion" and clause.helpers) else None
        if negated and kind in ("like", "dislike"):
            kind, negated = ("dislike", False) if kind == "like" and "use" not in clause.helpers else (kind, True)
        given_up = (past and kind in ("wish", "plan")) or bool(re.search(r"\b(almost|nearly)\b", lowered))
        confidence = min(confidence, DOUBTFUL_LINKS.get(clause.link, 1), DOUBTFUL if given_up else 1)
        governed = (word.lower for word in clause.rest if not word.is_adverb or word.lower in ("away", "on"))
        predicate = " ".join([clause.verb or "be", *governed])
        # "So many beetles died" is a setback, and no bereavement.
        livestock = bool(QUANTITY.match(lowered)) and noun_class(subject.head) == "animal"
        predicate = f"{'somebody' if own or (person and not livestock) else 'something'} {predicate}"
        felt = (
            confidence > UNASSERTED
            and not (given_up or FICTION.search(lowered))
            and not {"want", "may", "might", "would", "if"} & {*clause.helpers}
        )
        phrase = (
            {} if after is None else {tag: f"{inflected(verb, tag)} {after}".strip() for tag in ("VBG", "VBD", "VBN")}
        )
        base = "" if after is None else self.quotable(f"{verb} {after}".strip())
        return Statement(
            kind,
            clause.text,
            noun=noun.text,
            verb=base,
            gerund=base and phrase["VBG"],
            past=base and phrase["VBD"],
            head=noun.head,
            action="from" if kind == "live" and rest[:1] and rest[0].lower == "from" else verb,
            place=place,
            words=self._content(clause),
            own=own,
            who=who,
            denied=negated,
            in_past=past,
            reason=clause.link in ("because", "since"),
            feeling=self.feeling(predicate, kind, negated, clause.text) if felt else "",
            confidence=confidence,
            forms={"done": phrase["VBN"]} if base else {},
        )

    def _title_in(self, words: list[Word]) -> list[Word]:
        """Return the words from the job title in "as a nurse" or "at a clinic as a nurse", if there is one."""
        after = ((at, words[at + 1 :]) for at, word in enumerate(words[:-1]) if word.lower == "as")
        return next((title for at, title in after if not at or self._is_job(title, titled=True)), [])

    def _with_business(self, job: Statement, clause: Clause) -> Statement:
        """Add to a workplace what the clause after it says is done there: "a company that makes wigs"."""
        does = self._phrases.complement(clause.verb, clause.rest)[0]
        plain = not (clause.negated or clause.helpers or clause.past or clause.verb in self.lists["stative"] | {"be"})
        if not (plain and does and job.place and job.text.lower().endswith(job.place.split()[-1].lower())):
            return job
        business = f" {inflected(clause.verb, 'VBG')} {does}"
        fuller = {name: getattr(job, name) + business for name in ("place", "verb", "gerund", "past")}
        return replace(job, **fuller) if job.verb and self.quotable(fuller["verb"]) else job

    def _is_being(self, head: str) -> bool:
        return head in self.lists["people"] or (bool(head) and noun_class(head) in ("person", "animal"))

    def _noun_of(self, kind: Kind, verb: str, rest: list[Word]) -> Noun:
        """Return the noun of a clause whose verb names no action, or which has no verb."""
        start = next((at for at, word in enumerate(rest) if word.pos not in ("UH", ",") and not word.is_adverb), 0)
        rest = rest[start:]
        if kind == "name":
            return Noun(self.quotable(rest[0].text.title()), rest[0].lower) if rest else Noun()
        lone = [word.lower for word in takewhile(lambda word: word.pos != ",", rest) if word.lower != "the"]
        if kind in ("like", "dislike") and len(lone) == 1 and lone[0] in self.lists["intransitive"] - NOUNS_TOO:
            return Noun(inflected(lone[0], "VBG"), lone[0])
        if kind == "proposal" and len(rest) == 1 and rest[0].lower in self.lists["times"]:
            return Noun(rest[0].text, rest[0].lower)
        starts = (
            at + 1
            for at, word in enumerate(rest[:4])
            if word.lower in ("in", "at", "of", "on", "from", "into", "about", "with")
        )
        at = next(starts, 0) if kind in ("like", "dislike", "hobby", "live", "proposal", "can") else 0
        direct = self._phrases.noun(rest, general=kind in ("like", "dislike", "hobby"), bare=kind == "job")
        if direct.size and direct.head != "fan":
            return direct
        return self._phrases.noun(rest[at:], general=kind != "live")

    def _named(self, clause: Clause) -> tuple[Kind, str, list[Word], float] | None:
        """Read a clause such as "My hobby is collecting stamps", or "Tennis is my hobby"."""
        chain = [*clause.helpers, clause.verb]
        if chain[0] not in ("be", ""):
            return None
        whole = clause.words
        at = next((at for at, word in enumerate(whole) if word.lower in ("is", "are", "was", "were")), 2)
        for name, value in ((whole[:at], whole[at + bool(chain[0]) :]), (whole[at + 1 :], whole[:at])):
            said = [noun_lemma(word.lower) for word in name]
            owned = "my" in said or (clause.asks and "your" in said) or said == ["hobby"]
            kinds = [
                NAMED_BY[each]
                for each in (*said[-1:], *(each for each in said if each.startswith("favo")))
                if each in NAMED_BY
            ]
            if not (owned and kinds and value) or any("'" in word.text for word in name):
                continue
            value = [word for word in value if not word.is_adverb]
            infinitive = len(value) > 1 and value[0].lower == "to"
            value = value[infinitive:]
            if not value or value[0].lower in self.lists["attitudes"]:
                continue
            verbal = value[0].is_gerund or value[0].pos in ("VB", "VBP") or any(each.pos == "DT" for each in value[1:2])
            if value[0].lemma and (infinitive or (verbal and self._acts(value))):
                return kinds[0], value[0].lemma, value[1:], 1.0
            if len(value) == 1 and value[0].is_gerund and kinds[0] in ("hobby", "like"):
                value = [value[0]._replace(pos="NN")]
            if self._phrases.noun(value).size or kinds[0] == "name":
                return kinds[0], "be", value, 1.0
        return None

    def _acts(self, words: list[Word]) -> bool:
        """Return whether a leading gerund is a verb with a complement, and not a noun such as "fishing"."""
        return self._phrases.complement(words[0].lemma, words[1:])[0] not in (None, "")

    def _kind(self, clause: Clause, past: bool, agent: bool) -> tuple[Kind, str, list[Word], float]:
        """Return a clause's kind, the verb and the following words that say what it is about, and a confidence."""
        verb, rest, helpers, lists = clause.verb, clause.rest, set(clause.helpers), self.lists
        lowered, following = clause.text.lower(), " ".join(word.lower for word in rest)
        sure = 1.0 if clause.subject else SURE
        if PROPOSAL.match(lowered):
            rest = clause.words[2:] if lowered.split()[1:2] == ["about"] else rest
            acts = rest[:1] and rest[0].is_gerund and not verb
            return "proposal", rest[0].lemma if acts else verb, rest[1:] if acts else rest, sure
        if not verb:
            size = self._phrases.noun([word for word in rest if word.pos not in ("UH", ",")]).size
            job = self._is_speaker(clause) and clause.subject and self._is_job(rest)
            return "job" if job else "state", "", rest, SURE if size and len(rest) <= size + 3 else 0.5
        if (helpers & {"should", "must"} and not self._is_speaker(clause)) or "should" in helpers:
            return "opinion", verb, rest, sure
        if not agent:
            return "state", verb, rest, sure
        liking = next((each for each in (*clause.helpers, verb) if each in lists["liking"] | lists["hating"]), "")
        if helpers & {"want", "hope", "wish"} or verb == "want" or (liking and "would" in helpers):
            return "wish", verb, rest, sure
        if liking and not (past and liking == "enjoy"):
            lone = (
                liking != verb
                and not self._phrases.complement(verb, rest)[0]
                and clause.words[-len(rest) - 1].is_gerund
            )
            kind: Kind = "like" if liking in lists["liking"] else "dislike"
            return (kind, "", clause.words[-len(rest) - 1 :], sure) if lone else (kind, verb, rest, sure)
        if helpers & {"would", "may", "might"}:
            return "state", verb, rest, UNASSERTED
        if helpers & {"will", "go", "plan", "intend"} or (FUTURE.search(lowered) and not past and verb != "have"):
            return "plan", verb, rest, sure
        if verb == "be" and "have" in helpers and following.startswith("to "):
            return "did", "go", rest, sure
        if verb == "do" and not past and (amount := re.match("(a (lot|bit) of|lots of|some) ", following)):
            rest = rest[len(amount[1].split()) :]
            if rest and rest[-1].lower.endswith("ing") and rest[-1].lower not in lists["chores"]:
                return "hobby", verb, rest, sure
        if LIVELIHOOD.match(f"{verb} {following}"):
            means = rest[2 + (rest[2].lower in ("by", "from")) :]
            if means[0].lower == "as":
                return "job", "work", means, sure
            if means[0].is_gerund:
                return "job", means[0].lemma, means[1:], sure
        if verb == "be" and not past and (employed := re.match(r"(\w+ly )?employed (?=(as|at|in) )", following)):
            return "job", "work", rest[len(employed[0].split()) :], sure
        if (verb == "join" or not past) and (club := MEMBERSHIP.match(f"{verb} {following}")):
            return *self._membership(club["pastime"], verb, rest, past), sure
        if verb == "be" and not past and following.startswith("in charge of "):
            return "job", "manage", rest[3:], sure
        if verb == "be":
            return self._being(clause, following), verb, rest, sure
        if verb == "work" and re.match(r"(part.time |full.time )?(as|at|in|for|on)\b", following):
            return "job", verb, rest[re.match("(part|full)-", following) is not None :], sure
        if verb in ("major", "specialize") or (verb in ("study", "learn") and rest and not past):
            return "study", verb, rest, sure
        if verb == "live" or (verb == "come" and following.startswith("from") and not clause.progressive):
            return "live", verb, rest, sure
        if "can" in helpers:
            return "can", verb, rest, sure
        if verb in ("have", "own") and not past and not helpers - {"do"}:
            return "have", verb if verb == "own" else "be", rest, sure
        if (
            verb in lists["stative"]
            or "need" in helpers
            or ("have" in helpers and re.search(r"\b(have|has) to\b", lowered))
        ):
            return "state", verb, rest, sure
        if past or ("have" in helpers and not clause.progressive and not re.search(r"\b(for|since)\b", following)):
            return "did", verb, rest, sure
        if "for a living" in following or (verb in lists["trades"] and rest):
            return "job", verb, rest, 0.9 if "living" in following else SURE
        first = rest[0] if rest else Word("", "")
        pastime = verb in lists["pastimes"] or (verb in ("do", "go") and first.lower.endswith("ing"))
        pastime |= verb == "do" and first.pos == "NN"
        pastime |= verb == "go" and first.pos == "NN" and self._phrases.noun(rest).head.endswith("ing")
        chore = not lists["chores"].isdisjoint((verb, *(word.lower for word in rest[:2])))
        if (pastime or LEISURE.search(lowered)) and not chore:
            return "hobby", verb, rest, min(sure, 0.9 if pastime else SURE)
        return "habit", verb, rest, min(sure, 0.8)

    def _membership(self, name: str, verb: str, rest: list[Word], past: bool) -> tuple[Kind, str, list[Word]]:
        """Read being in a club, or having joined it, as the pastime that it is named for. A book club names none."""
        if noun_class(name) == "act" or name.endswith("ing"):
            named = [word for word in rest if word.lower == name]
            return ("did", "start", named) if past else ("hobby", "do", named)
        if past:
            return "did", verb, rest
        return ("hobby", name, []) if name in self.lists["intransitive"] else ("state", "be", rest)

    def _being(self, clause: Clause, following: str) -> Kind:
        """Return the kind of a clause whose verb is "be"."""
        if re.match(r"(originally )?from\b", following):
            return "live"
        if re.match(
            r"(interest(ed|ing) in|into|keen on|hooked on|obsessed with|mad about"
            r"|passionate about|fond of|crazy about|an? (\w+ )?fan of)\b",
            following,
        ):
            return "like"
        if re.match(r"good at\b", following):
            return "can"
        if len(clause.rest) == 1 and clause.rest[0].pos == "NNP" and following not in self.lists["nations"]:
            return "name"
        return "job" if self._is_job(clause.rest) else "state"

    def _is_job(self, words: list[Word], titled: bool = False) -> bool:
        """Return whether the words name someone with a job. `titled` says that they follow "My job is"."""
        head = self._phrases.noun(words).head
        if head in self.lists["people"] | self.lists["not_jobs"] | self.lists["nations"] or not head:
            return False
        article = titled or words[0].lower in ("a", "an")
        return noun_class(head) == "person" or (article and bool(re.search("(er|or|ist|ian|eur|ista)$", head)))

    def _content(self, clause: Clause) -> frozenset[str]:
        """Return a clause's content words in each form in which a later question might use them."""
        found = set()
        for word in clause.words:
            light = (
                word.lemma in self.lists["light"] or noun_lemma(word.lower) in self.lists["vague"] | self.lists["times"]
            )
            if word.pos.startswith(("NN", "VB", "JJ", "FW")) and not light:
                lemma = word.lemma if word.pos.startswith("VB") or word.is_gerund else ""
                found |= {word.lower, noun_lemma(word.lower), *([lemma, inflected(lemma, "VBG")] if lemma else [])}
        return frozenset(found)
