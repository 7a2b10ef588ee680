"""Sound for the tests, from the product's own voices."""

import io
from functools import cache

import av
import numpy as np

from mensetsu.runtime.engines import RATE, Line
from mensetsu.speech.audio import decode
from mensetsu.speech.tts.voices import PackVoices

FORMATS = {"wav": "pcm_s16le", "mp3": "libmp3lame", "ogg": "libopus", "webm": "libopus", "mp4": "aac"}


@cache
def _voice(language):
    return PackVoices([language])


@cache
def spoken(text, language="en"):
    return decode(_voice(language).speak([Line(text, language)])[0]).samples


def encoded(samples, kind, rate=48_000, layout="stereo"):
    file = io.BytesIO()
    with av.open(file, "w", format=kind) as container:
        stream = container.add_stream(FORMATS[kind], rate=rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(np.float32([samples]), "flt", "mono")
        frame.sample_rate, frame.pts = RATE, 0
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()
