"""Groups clips into batches that share an encoder window and fit the device's memory."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from mensetsu.runtime.devices import is_out_of_memory
from mensetsu.runtime.engines import Clip
from mensetsu.runtime.priority import pause_point
from mensetsu.speech.asr.tuning import Window
from mensetsu.speech.asr.whisper import States, Whisper

Result = TypeVar("Result")


def in_batches(
    whisper: Whisper, clips: Sequence[Clip], window: Window, work: Callable[[list[int], States], Sequence[Result]]
) -> list[Result]:
    """Encode the clips batch by batch, and return what `work` makes of each, in the clips' order.

    `work` gets the indices of a batch's clips, and their states. If the window has steps, only clips with the same
    window share a batch, so that no result depends on the others. A batch that a card has no memory for is halved.
    """
    windows_s, results = [window.fitted(clip.samples) for clip in clips], dict[int, Result]()
    waiting = sorted(range(len(clips)), key=lambda index: -windows_s[index])
    while waiting:
        pause_point()
        longest_s = windows_s[waiting[0]]
        fitting = waiting[: max(int(whisper.batch_s / longest_s), 1)]
        batch = [index for index in fitting if not window.step_s or windows_s[index] == longest_s]
        sounds, own_s = [clips[index].samples for index in batch], [windows_s[index] for index in batch]
        try:
            results.update(zip(batch, work(batch, whisper.encode(sounds, own_s)), strict=True))
        except (RuntimeError, MemoryError) as error:
            if len(batch) == 1 or not is_out_of_memory(error):
                raise
            whisper.batch_s = len(batch) * longest_s / 2
        else:
            waiting = waiting[len(batch) :]
            # The memory may have been another process's, for a moment.
            whisper.batch_s = min(1.01 * whisper.batch_s, whisper.max_batch_s)
    return [results[index] for index in range(len(clips))]
