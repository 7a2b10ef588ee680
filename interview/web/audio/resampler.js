// Resampling from the device's sample rate to the server's, one block at a time.

export const RATE = 16_000;

// The low-pass filter's cutoff, as a share of the lower of the two rates, and its half-width in samples at that rate.
// When downsampling to 16 kHz, it is flat up to 7 kHz and blocks everything from 8 kHz.
const CUTOFF = 15 / 32;
const REACH_SAMPLES = 44;

const sinc = (x) => (x ? Math.sin(Math.PI * x) / (Math.PI * x) : 1);
const blackman = (x) => 0.42 + 0.5 * Math.cos(Math.PI * x) + 0.08 * Math.cos(2 * Math.PI * x);

/** A streaming windowed-sinc resampler. Its output does not depend on how the input is cut into blocks. */
export class Resampler {
  #rate;
  #reach;
  #kernels = new Map();
  #held;
  /** Where the next window starts in `#held`, in units of 1/RATE of a sample. As an integer, it cannot drift. */
  #position = 0;

  constructor(rate) {
    this.#rate = Math.round(rate);
    this.#reach = Math.ceil(REACH_SAMPLES * Math.max(1, rate / RATE));
    this.#held = new Float32Array(this.#reach - 1);
  }

  /** Resample a block of floats to 16-bit samples. The last few milliseconds are returned with the next block. */
  push(block) {
    const input = new Float32Array(this.#held.length + block.length);
    input.set(this.#held);
    input.set(block, this.#held.length);
    const starts = input.length - 2 * this.#reach + 1;
    const output = new Int16Array(Math.max(0, Math.ceil((starts * RATE - this.#position) / this.#rate)));
    for (let at = 0; at < output.length; at++, this.#position += this.#rate) {
      const start = Math.floor(this.#position / RATE);
      const kernel = this.#kernel(this.#position % RATE);
      let sum = 0;
      for (let tap = 0; tap < kernel.length; tap++) sum += kernel[tap] * input[start + tap];
      output[at] = Math.round(Math.max(-1, Math.min(1, sum)) * 32767);
    }
    this.#held = input.subarray(Math.floor(this.#position / RATE));
    this.#position %= RATE;
    return output;
  }

  #kernel(phase) {
    if (!this.#kernels.has(phase)) {
      const band = 2 * CUTOFF * Math.min(1, RATE / this.#rate);
      const kernel = new Float32Array(2 * this.#reach).map((_, tap) => {
        const distance = tap - (this.#reach - 1) - phase / RATE;
        return band * sinc(band * distance) * blackman(distance / this.#reach);
      });
      this.#kernels.set(phase, kernel);
    }
    return this.#kernels.get(phase);
  }
}
