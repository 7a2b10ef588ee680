// An audio worklet that posts the microphone's samples to the page, in about twenty blocks per second.

/** The number of samples that Web Audio passes to each `process` call. */
const QUANTUM = 128;
const BLOCK = QUANTUM * Math.round(sampleRate / 20 / QUANTUM);

class Capture extends AudioWorkletProcessor {
  block = new Float32Array(BLOCK);
  filled = 0;

  process([[samples]]) {
    if (samples) this.block.set(samples, this.filled);
    this.filled += QUANTUM;
    if (this.filled === BLOCK) {
      this.port.postMessage(this.block, [this.block.buffer]);
      this.block = new Float32Array(BLOCK);
      this.filled = 0;
    }
    return true;
  }
}

registerProcessor("capture", Capture);
