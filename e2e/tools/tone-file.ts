export const LEVEL = 0.5;

export function toneFile(name: string, hz: number, seconds: number) {
  const rate = 44_100;
  const data = Int16Array.from(
    { length: seconds * rate },
    (_, i) => 0x7fff * LEVEL * Math.sin((2 * Math.PI * hz * i) / rate),
  );
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const format = words(16, 0x1_0001, rate, 2 * rate, 0x10_0002);
  const parts = ['RIFF', words(36 + data.byteLength), 'WAVEfmt ', format, 'data', words(data.byteLength), data.buffer];
  return { name, mimeType: 'audio/wav', buffer: Buffer.concat(parts.map((part) => Buffer.from(part))) };
}
