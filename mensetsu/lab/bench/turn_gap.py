"""Benchmarks of one speaker: the gap from pressing Done to the next question, and the errors of live transcripts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import median

from mensetsu.lab.bench.answers import Material, Spoken
from mensetsu.lab.bench.baselines import PLAIN, baselines, live_recognizer, time_baseline
from mensetsu.lab.bench.server import server
from mensetsu.lab.bench.simulated import titled
from mensetsu.lab.bench.speakers import Speaker
from mensetsu.lab.datasets.clips import error_rate
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import track
from mensetsu.runtime.engines import Codec, Recognizer
from mensetsu.speech.asr.live import LiveTranscription
from mensetsu.wiring import build_codec


def _by_length(answers: Sequence[Spoken]) -> Iterator[tuple[str, list[int]]]:
    """Yield a name and the answers' indices for each length, and then for all of them if there are several."""
    lengths_s = sorted({answer.length_s for answer in answers})
    for length_s in lengths_s:
        yield f"{length_s} s", [index for index, answer in enumerate(answers) if answer.length_s == length_s]
    if len(lengths_s) > 1:
        yield "all", list(range(len(answers)))


def _errors(said: Sequence[str], live: Sequence[str], whole: Sequence[str], code: str) -> dict[str, float]:
    ours, plain = error_rate(said, live, code), error_rate(said, whole, code)
    return {"live_errors": ours, "baseline_errors": plain, "points_above": 100 * (ours - plain)}


def gaps(material: Material, each: int, lengths_s: Sequence[int], simulated: str | None) -> Iterator[Row]:
    """Compare the server's turn gap and error rate with plain faster-whisper's, on `each` answers of every length."""
    answers, code = material.answers(each, lengths_s), material.code
    plain = baselines([PLAIN], answers, code, simulated)[PLAIN]
    with server(simulated) as served:
        speaker = Speaker(served, code)
        ours = [gap for answer in track(answers, "speaking") if (gap := speaker.take_turn(answer))]
        live = [served.live_text(gap.session_id, gap.turn) for gap in ours]
    for name, chosen in _by_length(answers):
        our_s, plain_s = [ours[i].seconds for i in chosen], median(plain[i].seconds for i in chosen)
        figures = {
            "answers": len(chosen),
            "median_gap_s": median(our_s),
            "longest_gap_s": max(our_s),
            "baseline_s": plain_s,
            "ratio": median(our_s) / plain_s if plain_s else None,
        }
        if not simulated:
            said, heard, whole = zip(*((answers[i].text, live[i], plain[i].text) for i in chosen), strict=True)
            figures |= _errors(said, heard, whole, code)
        yield Row(titled("One speaker, from Done to the next question's audio", simulated), name, figures)


def _live_text(answer: Spoken, code: str, recognizer: Recognizer, codec: Codec) -> str:
    """Transcribe an answer chunk by chunk, as a server does that keeps up with every one."""
    pcm = bytearray()
    transcription = LiveTranscription(pcm, code, recognizer, codec)
    for chunk in answer.chunks:
        pcm += chunk
        transcription.catch_up()
    return transcription.finish().text


def live_errors(material: Material, each: int, lengths_s: Sequence[int]) -> Iterator[Row]:
    """Compare the errors of live transcripts with plain faster-whisper's, on `each` answers of every length.

    It needs no server and no real time, so it can take many answers, and a busy machine does not change the result.
    """
    answers, code, recognizer, codec = (
        material.answers(each, lengths_s),
        material.code,
        live_recognizer(),
        build_codec(),
    )
    plain = time_baseline(PLAIN, recognizer, answers, code)
    live = [_live_text(answer, code, recognizer, codec) for answer in track(answers, "live")]
    for name, chosen in _by_length(answers):
        said, heard, whole = zip(*((answers[i].text, live[i], plain[i].text) for i in chosen), strict=True)
        figures = {"answers": len(chosen), **_errors(said, heard, whole, code)}
        yield Row(f"Errors in live transcripts ({recognizer.version()})", name, figures)
