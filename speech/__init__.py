"""Sound in and out: decoding, recognition, voices and the microphone."""
