import { readFileSync } from 'node:fs';

export interface Recording {
  samples: Float32Array;
  rate: number;
}

const FRAME_SECONDS = 0.001;
const MEMORY_FRAMES = 50;
const AUDIBLE = 0.02;

export function readWav(path: string): Recording {
  const bytes = readFileSync(path);
  const isMono16 = bytes.readUInt16LE(22) === 1 && bytes.readUInt16LE(34) === 16;
  if (bytes.toString('latin1', 8, 16) !== 'WAVEfmt ' || !isMono16) throw new Error('Not a mono 16-bit WAV file.');
  const samples = Float32Array.from(
    { length: bytes.readUInt32LE(40) / 2 },
    (_, i) => bytes.readInt16LE(44 + 2 * i) / 0x8000,
  );
  return { samples, rate: bytes.readUInt32LE(24) };
}

/** The moments at which the level leaps above all that came just before. It knows nothing of the score. */
export function findOnsets(recording: Recording): number[] {
  const frames = Math.floor(recording.samples.length / recording.rate / FRAME_SECONDS);
  const levels = Array.from({ length: frames }, (_, i) => peakOf(recording, i * FRAME_SECONDS, FRAME_SECONDS));
  const onsets: number[] = [];
  levels.forEach((level, frame) => {
    const before = Math.max(0, ...levels.slice(Math.max(0, frame - MEMORY_FRAMES), Math.max(0, frame - 5)));
    const isNew = frame * FRAME_SECONDS - (onsets.at(-1) ?? -1) > 0.1;
    if (isNew && level > AUDIBLE && level > 3 * before) onsets.push(frame * FRAME_SECONDS);
  });
  return onsets;
}

export function peakOf(recording: Recording, from: number, seconds: number): number {
  return excerpt(recording, from, seconds).reduce((most, value) => Math.max(most, Math.abs(value)), 0);
}

/** The notes, as MIDI numbers, that stand out in a stretch of sound and are not overtones of a lower one. */
export function findPitches(recording: Recording, from: number, seconds: number): number[] {
  const candidates = Array.from({ length: 60 }, (_, i) => 36 + i);
  const strengths = candidates.map((midi) => strengthOf(recording, midi, from, seconds));
  const floor = Math.max(1e-3, Math.max(...strengths) / 5);
  const peaks = candidates.filter(
    (_, i) => (strengths[i] ?? 0) >= Math.max(floor, strengths[i - 1] ?? 0, strengths[i + 1] ?? 0),
  );
  const overtones = Array.from({ length: 15 }, (_, i) => 12 * Math.log2(i + 2));
  return peaks.filter(
    (midi) => !peaks.some((lower) => overtones.some((distance) => Math.abs(midi - lower - distance) < 0.6)),
  );
}

export function strengthOf(recording: Recording, midi: number, from: number, seconds: number): number {
  return strengthAt(excerpt(recording, from, seconds), (440 * 2 ** ((midi - 69) / 12)) / recording.rate);
}

function excerpt({ samples, rate }: Recording, from: number, seconds: number): Float32Array {
  return samples.subarray(Math.round(from * rate), Math.round((from + seconds) * rate));
}

function strengthAt(samples: Float32Array, cyclesPerSample: number): number {
  let [real, imaginary] = [0, 0];
  samples.forEach((value, i) => {
    const windowed = value * Math.sin((Math.PI * i) / samples.length) ** 2;
    real += windowed * Math.cos(2 * Math.PI * cyclesPerSample * i);
    imaginary += windowed * Math.sin(2 * Math.PI * cyclesPerSample * i);
  });
  return Math.hypot(real, imaginary) / samples.length;
}
