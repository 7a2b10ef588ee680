"""Audio input and output: decoding, speech recognition, delivery measures, speech synthesis and the microphone."""
