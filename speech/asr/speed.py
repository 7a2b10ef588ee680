"""Prints how many times faster than real time this CPU runs the encoder of the Whisper model that is named."""

import sys
import timeit

import numpy as np

from mensetsu.runtime.engines import RATE
from mensetsu.speech.asr.allocator import reuse_large_blocks
from mensetsu.speech.asr.tuning import FULL_WINDOW_S
from mensetsu.speech.asr.whisper import Whisper

if __name__ == "__main__":
    reuse_large_blocks()
    whisper, silence = Whisper(sys.argv[1], "cpu"), np.zeros(RATE, np.float32)
    print(FULL_WINDOW_S / min(timeit.repeat(lambda: whisper.encode([silence], [FULL_WINDOW_S]), number=1, repeat=3)))
