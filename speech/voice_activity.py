"""Voice activity detection with Silero: the probability of speech in each frame, and the runs of speech in them.

faster-whisper ships the model, but its own functions take only whole recordings. These carry the model's state from
one stretch to the next, so that a live answer is read once, and find the same runs.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from mensetsu.runtime.engines import RATE, Span, VoiceActivity, VoiceInput

FRAME, CONTEXT, HIDDEN = 512, 64, 128
"""The samples in a frame, the earlier samples that the model reads with it, and the size of its LSTM's state."""
MAX_FRAMES_PER_RUN = 10_000
MARGIN = RATE // 4
"""The zeros to put around a recording. The model needs a moment to settle, and a word may start at the first sample."""
BREATH_S = 0.098
"""The shortest silence at which an overlong run is split."""
SPEECH_FROM, SILENCE_BELOW = 0.45, 0.3
"""The probabilities at which a run starts and stops."""
STRICT_THRESHOLD = 0.85
"""The speech probability that a recording with under a second of speech must reach, or else count as silent."""
MIN_RUN_S = 0.06
"""Silero's usual setting throws away a 150 ms はい."""


def voice_activity(stretch: VoiceInput) -> VoiceActivity:
    """Run the model over the next stretch of a recording. Its graph takes one recording at a time."""
    # Imported here, since the web process finds runs but loads no model.
    from faster_whisper.vad import get_vad_model

    state = np.zeros(2 * HIDDEN + CONTEXT, np.float32) if stretch.state is None else stretch.state
    hidden, cell = state[: 2 * HIDDEN].reshape(2, 1, 1, HIDDEN)
    samples = np.concatenate([state[2 * HIDDEN :], stretch.samples], dtype=np.float32)
    frames, found = np.lib.stride_tricks.sliding_window_view(samples, CONTEXT + FRAME)[::FRAME], []
    for start in range(0, len(frames), MAX_FRAMES_PER_RUN):
        inputs = {"input": frames[start : start + MAX_FRAMES_PER_RUN].copy(), "h": hidden, "c": cell}
        probabilities, hidden, cell = get_vad_model().session.run(None, inputs)
        found.append(probabilities)
    return VoiceActivity(np.concatenate(found), np.concatenate([hidden.ravel(), cell.ravel(), samples[-CONTEXT:]]))


def closed(samples: np.ndarray) -> np.ndarray:
    """Return the last stretch of a recording with its margin, as a whole number of frames."""
    return np.pad(samples, (0, MARGIN + FRAME - (len(samples) + MARGIN) % FRAME))


def _runs(probabilities: list[float], longest: float, pause: float) -> Iterator[tuple[int, int]]:
    """Yield the first sample of each run and the one after its last, by Silero's own rules."""
    start = quiet_from = breath = resumed = None
    for frame, probability in enumerate(probabilities):
        at = frame * FRAME
        if probability >= SPEECH_FROM:
            start = at if start is None else start
            quiet_from, resumed = None, resumed or (breath and at)
        if start is not None and at - start > longest - FRAME:
            yield start, breath or at
            start, quiet_from, breath, resumed = resumed, None, None, None
        if start is None or probability >= SILENCE_BELOW:
            continue
        quiet_from = quiet_from or at
        if at - quiet_from > BREATH_S * RATE:
            breath, resumed = quiet_from, None
        if at - quiet_from >= pause:
            if quiet_from - start > MIN_RUN_S * RATE:
                yield start, quiet_from
            start = quiet_from = breath = resumed = None
    if start is not None:
        yield start, len(probabilities) * FRAME


def runs_in(
    probabilities: np.ndarray, longest_s: float, pause_s: float, within: Span, first_frame: int = 0
) -> list[Span]:
    """Return the runs of speech that lie `within` a recording, given its frames from `first_frame` on.

    Frames are counted from the start of its margin. A run over `longest_s` is split, at a breath if there is one.
    """
    runs, offset = list(_runs(probabilities.tolist(), longest_s * RATE, pause_s * RATE)), first_frame * FRAME - MARGIN
    # A hum or a tone can briefly pass the normal threshold, but even a single word passes the strict one.
    if not runs or (sum(end - start for start, end in runs) < RATE and probabilities.max() < STRICT_THRESHOLD):
        return []
    spans = (
        Span(max((start + offset) / RATE, within.start_s), min((end + offset) / RATE, within.end_s))
        for start, end in runs
    )
    return [span for span in spans if span.duration_s > 0]
