// Encoding blocks of 16-bit samples as raw bytes or as a mono WAV file.

import { RATE } from "./resampler.js";

export const HEADER_BYTES = 44;

/**
 * Concatenate the blocks into a buffer, after `roomBytes` empty bytes. The byte order is the machine's, which on every
 * machine with a browser is little-endian, as in WAV.
 */
export function bytesOf(blocks, roomBytes = 0) {
  const all = new Int16Array(blocks.reduce((count, block) => count + block.length, roomBytes / 2));
  let at = roomBytes / 2;
  for (const block of blocks) {
    all.set(block, at);
    at += block.length;
  }
  return all.buffer;
}

/** Return the blocks as a WAV file, or an empty buffer if there are none. */
export function wavOf(blocks) {
  if (!blocks.length) return new ArrayBuffer(0);
  const file = new DataView(bytesOf(blocks, HEADER_BYTES));
  const letters = (at, word) => new Uint8Array(file.buffer).set(new TextEncoder().encode(word), at);
  letters(0, "RIFF");
  file.setUint32(4, file.byteLength - 8, true);
  letters(8, "WAVEfmt ");
  file.setUint32(16, 16, true); // the length of this part
  file.setUint16(20, 1, true); // PCM
  file.setUint16(22, 1, true); // channels
  file.setUint32(24, RATE, true);
  file.setUint32(28, 2 * RATE, true); // bytes a second
  file.setUint16(32, 2, true); // bytes a sample
  file.setUint16(34, 16, true); // bits a sample
  letters(36, "data");
  file.setUint32(40, file.byteLength - HEADER_BYTES, true);
  return file.buffer;
}
