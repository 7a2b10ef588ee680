"""Picks from the reading of an answer what a later question may take up, and what none may be built on."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator

from mensetsu.data.levels import Function
from mensetsu.data.records import Mention, MentionKind, Transcript, Turn
from mensetsu.language.packs.content import matches
from mensetsu.language.packs.pack import Pack
from mensetsu.language.reading import Reading, Statement, with_article

MAX_CHARS = 2_000
"""Only this many characters of an answer are read."""
MAX_PHRASE_WORDS = 8
STEM_CHARS = 4
RARE_ZIPF = 4.3
ABSTRACT = (Function.OPINION, Function.HYPOTHESIS)
"""The tasks in which "I" is mostly an example, and tells nothing of the speaker's life."""
PLAIN = 0.9
"""The confidence from which a hobby is taken from a long answer on something else."""
LEISURE, WORK = "free_time", "work"


def reading_of(turn: Turn, pack: Pack) -> Reading:
    assert turn.transcript is not None
    return pack.language.read(turn.transcript.main_part().text[:MAX_CHARS])


def heard_surely(phrase: str, transcript: Transcript, pack: Pack) -> bool:
    """Return whether no content word of a phrase has a low recognition confidence. Typed text always passes.

    A question that quotes a wrongly transcribed phrase is worse than a general question.
    """
    letters = [(c, word.doubtful) for word in transcript.words for c in re.sub(r"\W", "", word.text.lower())]
    heard = "".join(letter for letter, _ in letters)
    for token in pack.language.tokeniser.tokens(phrase):
        start = heard.find(token.surface[:STEM_CHARS]) if token.content else -1
        if start >= 0 and any(doubtful for _, doubtful in letters[start : start + len(token.surface)]):
            return False
    return True


def _content_words(text: str, pack: Pack) -> set[str]:
    light = {*pack.follow_ups.light_nouns, *pack.follow_ups.light_verbs, *pack.follow_ups.taking_in}
    tokens = [each for each in pack.language.tokeniser.tokens(text) if each.content and each.lemma not in light]
    return {each.surface for each in tokens} - light


def is_rare(phrase: str, pack: Pack) -> bool:
    """Return whether a phrase has an uncommon word, and so is likely to be special to the speaker."""
    return any(pack.language.frequency(each) < RARE_ZIPF for each in pack.language.tokeniser.tokens(phrase))


def _is_place(phrase: str, pack: Pack) -> bool:
    tags = (token.tagged for token in pack.language.tokeniser.tokens(phrase))
    return bool(phrase and pack.follow_ups.place_name.search(" ".join((phrase, *tags))))


def _travels(said: Statement, pack: Pack) -> bool:
    """Return whether a statement is of going somewhere, as "I fly to Seoul" is and "I fly drones" is not."""
    handles = said.noun and said.noun != said.place and said.verb.startswith(f"{said.action} {said.noun}")
    return said.action in pack.follow_ups.going and not handles


def _pastime(said: Statement, turn: Turn, pack: Pack) -> tuple[MentionKind, str]:
    """Return a pastime as an activity, or as a liking if there is nothing in it to be good at.

    What someone merely does at the weekend may be a chore, so that is a "doing", whose questions fit either.
    """
    if said.gerund and said.action in pack.follow_ups.light_verbs:
        return "liking", said.gerund if said.noun and said.kind != "habit" else ""
    rules = pack.follow_ups
    outing = said.action in rules.going and bool(said.place)
    passive = outing or said.action in rules.taking_in or (said.kind == "like" and not said.gerund)
    chosen = said.kind == "like" or said.confidence >= PLAIN or turn.question.asks == "activity"
    return "liking" if passive else "activity" if chosen else "doing", said.subject_matter


def _names_a_trade(said: Statement, turn: Turn, pack: Pack) -> bool:
    """Return whether a habit is itself the answer to "What do you do?", as "I keep bees" is."""
    reading = reading_of(turn, pack)
    whole_answer = len(reading.statements) == 1
    special = said.action not in pack.follow_ups.taking_in and (whole_answer or is_rare(said.noun, pack))
    return special and said in reading.statements[:2] and not reading.told("study")


def _candidates(said: Statement, turn: Turn, pack: Pack) -> Iterator[tuple[MentionKind, str]]:
    """Yield what a statement could be taken up as, given the question that it answers. The best comes first.

    A learner's story or explanation is full of present tenses that are no habit or taste of theirs, so the passing
    kinds come only from answers to easy questions.
    """
    rules, plan = pack.follow_ups, turn.plan
    place = next((each for each in (said.place, said.noun) if _is_place(each, pack)), "")
    specific = said.head not in rules.light_nouns or is_rare(said.noun, pack)
    concrete = bool(said.head) and specific and said.action not in rules.light_verbs and not _travels(said, pack)
    easy = plan.function.difficulty == "easy"
    volunteered = easy and not turn.question.lifted
    # In explaining their work, "I draw the design" is no hobby of theirs.
    plainly = (easy or said.confidence >= PLAIN) and (
        plan.topic != WORK or said.confidence == 1 or not turn.question.lifted
    )
    is_hobby = said.kind == "hobby" and (plainly or reading_of(turn, pack).corrects)
    alone = len(reading_of(turn, pack).statements) <= 2 and plan.kind != "list"
    on_work = turn.question.asks in ("works", "job", "studies")
    first = next((each for each in reading_of(turn, pack).statements if not each.denied), None)
    if said.kind == "did":
        if plan.topic == LEISURE and specific and not said.ended and rules.starting.search(said.verb):
            yield "activity", said.noun
        if said.action in rules.going:
            yield "trip", place
        if concrete and easy and not said.ended and said.action not in rules.taking_in and is_rare(said.noun, pack):
            yield "event", said.past
    elif said.kind == "live" and rules.coming_from.search(pack.language.tokeniser.normal(said.text)):
        yield "origin", place
    elif said.in_past:
        return
    elif said.kind == "job":
        yield "job", said.noun if easy or said.confidence >= PLAIN else ""
        if said.verb != said.action:
            yield ("workplace", said.place) if rules.employer.search(said.verb) else ("work", said.verb)
    elif said.kind == "study":
        yield "study", said.noun
    elif said.kind == "live":
        yield "home", place
    elif said.kind == "hobby" and on_work and said.confidence < 1 and said is first:
        # In answer to "What do you do?", "I play the cello in an orchestra" is a living, and "I play tennis" is not.
        yield "work", said.verb if said.place else ""
        yield "job", "" if said.verb or rules.kinds["job"].article else said.noun
        yield _pastime(said, turn, pack)
    elif is_hobby or (said.kind == "like" and specific and volunteered):
        yield _pastime(said, turn, pack)
    elif said.kind == "have" and on_work and said is first and concrete and said.verb:
        yield "work", said.verb  # "I own a bakery."
    elif said.kind == "have" and specific:
        yield "pet", said.noun  # The analyzer keeps it only if the phrase is about animals.
    elif said.kind == "habit" and concrete and volunteered:
        if plan.topic == LEISURE and said.gerund:
            yield _pastime(said, turn, pack)
        elif on_work and _names_a_trade(said, turn, pack):
            yield "work", said.verb
    elif said.kind == "habit" and said.action == "do" and volunteered and on_work and is_rare(said.noun, pack):
        yield "work", said.verb if _names_a_trade(said, turn, pack) else ""  # "I do stunts for movies."
    elif said.kind == "habit" and said.action in rules.going and volunteered and plan.topic == LEISURE:
        yield "liking", said.gerund if is_rare(said.noun or said.verb, pack) else ""
    elif said.kind == "wish" and concrete and plan.function is not Function.NARRATE:
        yield "wish", said.verb
    elif said.kind == "state" and said.action in ("", said.head) and turn.question.asks in rules.kinds and alone:
        # A bare noun is whatever the question asked for.
        asked = next(kind for kind in rules.kinds if kind == turn.question.asks)
        yield asked, place if asked in ("origin", "home") else said.noun


def _may_be_quoted(phrase: str, transcript: Transcript, pack: Pack) -> bool:
    language = pack.language
    barred = (pack.follow_ups.unfit, language.off_limits, language.unsuitable)
    if not _content_words(phrase, pack) or matches(barred, language.tokeniser.normal(phrase)):
        return False
    return len(language.tokeniser.tokens(phrase)) <= MAX_PHRASE_WORDS and heard_surely(phrase, transcript, pack)


def mentions_in(turn: Turn, pack: Pack) -> list[Mention]:
    """Return what an answer affirms of the speaker's own life and is safe to say back, with its kind's usual topic."""
    assert turn.transcript is not None
    transcript, found = turn.transcript.main_part(), dict[str, Mention]()
    asked = _content_words(turn.question.core, pack) if turn.plan.function is not Function.CHOICE else set()
    for said in reading_of(turn, pack).told():
        if said.feeling in ("loss", "illness") or (turn.plan.function in ABSTRACT and said.kind != "job"):
            continue
        for kind, phrase in _candidates(said, turn, pack):
            frames = pack.follow_ups.kinds[kind]
            phrase = frames.trim.sub("", phrase) if frames.trim else phrase
            if frames.unfit and frames.unfit.search(pack.language.tokeniser.normal(phrase)):
                continue
            if _may_be_quoted(phrase, transcript, pack) and not (words := _content_words(phrase, pack)) <= asked:
                phrase = with_article(phrase) if frames.article else phrase
                known_by = tuple(sorted(words | {said.head} - {"", *pack.follow_ups.light_nouns}))
                found.setdefault(phrase, Mention(kind=kind, phrase=phrase, topic=frames.topic or "", words=known_by))
                break
    return list(found.values())


def sad_news_in(turn: Turn, pack: Pack) -> list[Statement]:
    """Return the statements that tell of a loss or an illness, apart from those about people in general."""
    normal, found = pack.language.tokeniser.normal, []
    for said in reading_of(turn, pack).statements:
        personal = said.own or bool(said.who)
        lost = said.feeling == "loss" or (not said.denied and matches(pack.cues.loss, normal(said.text)))
        if (lost and (personal or turn.plan.function not in ABSTRACT)) or (said.feeling == "illness" and personal):
            found.append(said)
    return found


def refused_in(turn: Turn, pack: Pack) -> set[str]:
    """Return the words for what the speaker says that they do not do, have or like.

    In "I don't play tennis" that is the object, and in "I don't surf" the verb.
    """
    reading = reading_of(turn, pack)
    words = set(reading.disowned)
    for said in reading.statements:
        if said.refuses and (said.own or reading.corrects) and (said.ended or not said.in_past):
            verb = "" if said.ended or said.kind == "dislike" else said.action
            words |= _content_words(f"{said.noun} {said.head}" if said.head else f"{verb} {said.gerund}", pack)
    return words


def denied_in(turn: Turn, pack: Pack) -> tuple[str, ...]:
    """Return the words that no question may use: for what was refused and not also affirmed, and for whoever died."""
    words = refused_in(turn, pack) & reading_of(turn, pack).denied_words
    for said in sad_news_in(turn, pack):
        words |= _content_words(said.who, pack) if said.feeling != "illness" else set()
    return tuple(sorted(words))


def gist_of(turn: Turn, pack: Pack) -> Hashable:
    """Return what in an answer may change the next question, as far as that can be told without the judge."""
    reading = reading_of(turn, pack)
    return tuple(mentions_in(turn, pack)), denied_in(turn, pack), reading.feeling, reading.questions
