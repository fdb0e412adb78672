const HEADER_BYTES = 44;
const BYTES_PER_SAMPLE = 2;
const FULL_SCALE = 0x7fff;

/** A 16-bit WAV file of one channel, or of several of equal length. Samples beyond -1 to 1 are clipped. */
export function encodeWav(sound: Float32Array | Float32Array[], sampleRate: number): Uint8Array<ArrayBuffer> {
  const channels = Array.isArray(sound) ? sound : [sound];
  const frameBytes = channels.length * BYTES_PER_SAMPLE;
  const dataBytes = (channels[0]?.length ?? 0) * frameBytes;
  const bytes = new Uint8Array(HEADER_BYTES + dataBytes);
  const view = new DataView(bytes.buffer);
  const label = (offset: number, text: string): void => bytes.set(new TextEncoder().encode(text), offset);

  label(0, 'RIFF');
  view.setUint32(4, HEADER_BYTES - 8 + dataBytes, true);
  label(8, 'WAVEfmt ');
  view.setUint32(16, 16, true); // length of the format block
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, channels.length, true);
  view.setUint32(24, sampleRate, true);
  view.setUint32(28, sampleRate * frameBytes, true);
  view.setUint16(32, frameBytes, true);
  view.setUint16(34, 8 * BYTES_PER_SAMPLE, true);
  label(36, 'data');
  view.setUint32(40, dataBytes, true);
  channels.forEach((samples, channel) => {
    const start = HEADER_BYTES + channel * BYTES_PER_SAMPLE;
    for (let i = 0; i < samples.length; i++) {
      const value = Math.max(-1, Math.min(1, samples[i] as number));
      view.setInt16(start + i * frameBytes, Math.round(value * FULL_SCALE), true);
    }
  });
  return bytes;
}
