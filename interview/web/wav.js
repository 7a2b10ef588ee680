// Captured samples as a mono WAV file at 16 kHz.

const RATE = 16_000;
const HEADER_BYTES = 44;

function encode(blocks, rate) {
  const size = 2 * blocks.reduce((count, block) => count + block.length, 0);
  const file = new DataView(new ArrayBuffer(HEADER_BYTES + size));
  const letters = (at, word) => new Uint8Array(file.buffer).set(new TextEncoder().encode(word), at);
  letters(0, "RIFF");
  file.setUint32(4, file.byteLength - 8, true);
  letters(8, "WAVEfmt ");
  file.setUint32(16, 16, true); // the length of this part
  file.setUint16(20, 1, true); // PCM
  file.setUint16(22, 1, true); // channels
  file.setUint32(24, rate, true);
  file.setUint32(28, 2 * rate, true); // bytes a second
  file.setUint16(32, 2, true); // bytes a sample
  file.setUint16(34, 16, true); // bits a sample
  letters(36, "data");
  file.setUint32(40, size, true);
  let at = HEADER_BYTES;
  for (const block of blocks) {
    for (const sample of block) {
      file.setInt16(at, Math.round(Math.max(-1, Math.min(1, sample)) * 32767), true);
      at += 2;
    }
  }
  return file.buffer;
}

/** With no blocks, it gives no bytes. */
export async function wavOf(blocks, rate) {
  if (!blocks.length) return new ArrayBuffer(0);
  // Decoding resamples through a low-pass filter. Playing a buffer into the context would only interpolate, and alias.
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(encode(blocks, rate));
  return encode([sound.getChannelData(0)], RATE);
}
