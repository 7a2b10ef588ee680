"""Builds a rating's profile: the reasons for the rating, written for an examiner, with the turns that show each."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from mensetsu.data.interviews import Exchange
from mensetsu.data.levels import Major
from mensetsu.data.records import Aspect, Delivery, FormUsed, Outcome
from mensetsu.language.language import Language
from mensetsu.scoring.rater.errors import error_marks
from mensetsu.scoring.rater.evidence import Attempt, Evidence
from mensetsu.scoring.rater.level_model import ACCURACY, RANGE, TYPE_OF_SPEECH
from mensetsu.scoring.rater.measures import RARE_ZIPF, content_zipf, error_counts
from mensetsu.scoring.rater.performance import stays_in_the_past
from mensetsu.scoring.rater.sample import Sample

MAX_CITED_TURNS = 3
MAX_EXAMPLE_WORDS = 8
MAX_QUOTED_ERRORS = 5


def _top_turns(amounts: Iterable[float]) -> tuple[int, ...]:
    """Given an amount per turn, return the numbers of the few turns with the largest nonzero amounts, in turn order."""
    ranked = sorted(((amount, -number) for number, amount in enumerate(amounts, 1) if amount), reverse=True)
    return tuple(sorted(-number for _, number in ranked[:MAX_CITED_TURNS]))


def named_turns(numbers: Sequence[int]) -> str:
    """Format turn numbers as "turn 3" or "turns 3, 5"."""
    return f"{'turns' if len(numbers) > 1 else 'turn'} {', '.join(map(str, numbers))}"


def _describe_attempts(attempts: Sequence[Attempt]) -> str:
    turns: dict[str, list[int]] = {}
    for attempt in attempts:
        turns.setdefault(attempt.function, []).append(attempt.turn)
    return ", ".join(f"{function} ({named_turns(numbers)})" for function, numbers in turns.items())


def _tasks(evidence: Evidence) -> Aspect:
    sentences, turns, shares = [], set[int](), {}
    for standing in map(evidence.at, Major):
        if standing.met or standing.missed:
            shares[standing.level.value] = round(len(standing.met) / (len(standing.met) + len(standing.missed)), 2)
        if standing.level in (evidence.floor or Major.NOVICE, (evidence.floor or Major.NOVICE).shifted(1)):
            parts = [
                f"{verb} {_describe_attempts(each)}"
                for verb, each in (("met", standing.met), ("missed", standing.missed))
                if each
            ]
            sentences.append(f"{standing.level.title()} tasks: {'; '.join(parts) or 'none was asked'}.")
            turns |= {attempt.turn for attempt in (*standing.met, *standing.missed)}
    return Aspect(summary=" ".join(sentences), turns=tuple(sorted(turns)), measures=shares, score=_task_score(evidence))


def _task_score(evidence: Evidence) -> float | None:
    return round(evidence.score(), 1) if evidence.ratable else None


def _accuracy(turns: Sequence[Exchange], sample: Sample, score: float | None, language: Language) -> Aspect:
    checked, marked = error_counts(sample)
    marks, rate = list(error_marks(sample, turns, language)), round(100 * marked / (checked or 1), 1)
    surest = sorted(sorted(marks, key=lambda mark: -mark.probability)[:MAX_QUOTED_ERRORS], key=lambda mark: mark.turn)
    examples = "".join(f' Turn {mark.turn}: "{mark.quote}".' for mark in surest)
    counts = Counter(mark.turn for mark in marks)
    return Aspect(
        summary=f"{marked} of {checked} words checked seem wrong, or {rate:g} in 100.{examples} "
        "Not every error is found, and recognition hides some errors and adds others, "
        "so listen before judging accuracy.",
        turns=_top_turns(counts[number] for number in range(1, len(turns) + 1)) or _top_turns(map(len, sample.answers)),
        measures={"errors_per_100": rate, "checked_words": checked},
        errors=tuple(marks),
        score=score,
    )


def _delivery(turns: Sequence[Exchange]) -> dict[str, Aspect]:
    deliveries = {
        number: turn.delivery
        for number, turn in enumerate(turns, 1)
        if turn.outcome is Outcome.ANSWERED and turn.delivery and turn.delivery.speech_s
    }
    if not (measures := mean_delivery(list(deliveries.values()))):
        return {}
    unit = next(iter(deliveries.values())).unit
    templates = {
        "delay_s": "Starts after {:.1f} s.",
        "speech_rate": f"Says {{:.1f}} {unit} a second.",
        "articulation_rate": "Without the pauses, {:.1f}.",
        "pauses_per_minute": "Pauses {:.0f} times a minute.",
        "length_of_run": f"A run between pauses has {{:.1f}} {unit}.",
        "fluency": "Fluency: {:.1f} of 10.",
        "pronunciation": "Pronunciation: {:.1f} of 10.",
    }
    sentences = [sentence.format(measures[name]) for name, sentence in templates.items() if name in measures]
    if "fluency" in measures:
        sentences.append("The scores were learned on sentences read aloud.")
    lengths = [(deliveries[n].speech_s or 0) if n in deliveries else 0 for n in range(1, len(turns) + 1)]
    return {"delivery": Aspect(summary=" ".join(sentences), turns=_top_turns(lengths), measures=measures)}


def mean_delivery(answers: Sequence[Delivery]) -> dict[str, float]:
    """Average the answers' delivery measures, weighted by speaking time. The delay before speaking is unweighted."""
    means = {}
    for name in ("delay_s", "speech_rate", "articulation_rate", "length_of_run", "fluency", "pronunciation"):
        if known := [each for each in answers if getattr(each, name) is not None]:
            weights = [1 if name == "delay_s" else each.speech_s or 0 for each in known]
            means[name] = round(fmean([getattr(each, name) for each in known], weights), 2)
    if spoken_s := sum((each.speech_s or 0) + (each.pause_s or 0) for each in answers):
        means["pauses_per_minute"] = round(60 * sum(each.pauses or 0 for each in answers) / spoken_s, 1)
    return means


def profile_of(
    turns: Sequence[Exchange],
    sample: Sample,
    measures: Mapping[str, float],
    evidence: Evidence,
    criteria: Mapping[str, float],
    language: Language,
) -> dict[str, Aspect]:
    """Return a rating's profile: the evidence for each criterion, with its score from `criteria`.

    Range covers both words and grammar. Only spoken answers have `delivery`, which is the evidence for fluency.
    """
    lengths = [len(answer) for answer in sample.answers]
    grammar = language.grammar_in(sample.answers)
    used = sum(grammar, Counter[str]())
    rare = [
        [token.surface for token in answer if (content_zipf(token, language) or RARE_ZIPF) < RARE_ZIPF]
        for answer in sample.answers
    ]

    def rate(*kinds: str) -> float:
        return round(100 * sum(used[item.id] for item in language.grammar if item.kind in kinds) / sample.words, 1)

    connection = {
        "mean_words": round(math.exp(measures["answer_length"]), 1),
        "links_per_100": rate("link", "subordination"),
    }
    words = {"variety": round(measures["word_variety"], 2), "uncommon_share": round(measures["rare_words"], 2)}
    examples = (
        ", ".join(
            word for word, _ in Counter(word for answer in rare for word in answer).most_common(MAX_EXAMPLE_WORDS)
        )
        or "none"
    )
    narrated = [n + 1 for n, answer in enumerate(sample.answers) if stays_in_the_past(answer, grammar[n], language)]
    past = (
        f"Keeps up past time in {named_turns(narrated[:MAX_CITED_TURNS])}" if narrated else "Never keeps up past time"
    )
    forms = tuple(
        FormUsed(id=item.id, name=item.name, count=used[item.id], turns=_top_turns(each[item.id] for each in grammar))
        for item in sorted(language.grammar, key=lambda item: -used[item.id])
        if used[item.id]
    )
    named = "; ".join(f"{form.name} ({form.count})" for form in forms) or "none"
    return {
        "tasks": _tasks(evidence),
        "accuracy": _accuracy(turns, sample, criteria.get(ACCURACY), language),
        "length_and_connection": Aspect(
            summary=f"Answers have {connection['mean_words']:.0f} words on average, and at most {max(lengths)}. "
            f"Clauses are linked {connection['links_per_100']:g} times in 100 words.",
            turns=_top_turns(lengths),
            measures=connection,
            score=criteria.get(TYPE_OF_SPEECH),
        ),
        "range_of_words": Aspect(
            summary=f"About {50 * words['variety']:.0f} of every 50 words differ. Less common ones: {examples}.",
            turns=_top_turns(map(len, rare)) or _top_turns(lengths),
            measures=words,
            score=criteria.get(RANGE),
        ),
        "grammar": Aspect(
            summary=f"{past}. Grammar used: {named}.",
            turns=_top_turns(map(len, grammar)) or _top_turns(lengths),
            measures={
                f"{kind}_per_100": rate(kind) for kind in ("past", "future", "subordination", "structure", "politeness")
            },
            forms=forms,
        ),
        **_delivery(turns),
    }
