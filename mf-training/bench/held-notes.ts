// Runs recordings of single notes through the pitch tracker and the vocal test's judge.
// Usage: tsx mf-training/bench/held-notes.ts FOLDER
// FOLDER has mono 16-bit WAV files and a manifest.json of { file, midi, cents, seconds, instrument }.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { trackPitch } from '@stavelight/shared/audio';
import { HOLD_SECONDS } from '../src/common/singing/hold';
import { toVoicePoint } from '../src/common/singing/to-voice-point';
import type { VoicePoint } from '../src/common/singing/voice-centre';
import { judgeNote } from '../src/features/sing-along/judge-take';
import { Attempt } from '../src/features/vocal/attempt';

interface Clip {
  file: string;
  midi: number;
  cents: number;
  seconds: number;
  instrument: string;
}

const TOLERANCE_CENTS = 30;
const WRONG_CENTS = [-700, -100, -50, 50, 100, 700];
const NOISE_DB = 15;

const folder = process.argv[2];
if (!folder) throw new Error('Name the folder of recordings.');
const clips = (JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')) as Clip[]).filter(
  ({ instrument }) => instrument === 'voice',
);

const rows = clips.map(({ file, midi, cents, seconds }) => {
  const { samples, sampleRate } = readWav(join(folder, file));
  const hear = (sound: Float32Array): VoicePoint[] =>
    trackPitch(sound, sampleRate).map((frame) => toVoicePoint(frame, 440));
  const [points, own] = [hear(samples), midi + cents / 100];
  const inScore = (target: number): string =>
    judgeNote({ midi: target, start: 0, end: seconds }, points, { toleranceCents: TOLERANCE_CENTS }).mark;
  return {
    file,
    canBeHeld: seconds > HOLD_SECONDS,
    acceptedAt: acceptedAt(own, points),
    inNoise: acceptedAt(own, hear(withNoise(samples))),
    wrongAccepted: WRONG_CENTS.filter((off) => acceptedAt(own + off / 100, points) !== undefined).length,
    singAlong: [own + 0.5, own, own - 0.5].map(inScore).join(' '),
  };
});

const long = rows.filter(({ canBeHeld }) => canBeHeld);
const accepted = long.filter((row) => row.acceptedAt !== undefined).length;
const wrong = rows.reduce((total, row) => total + row.wrongAccepted, 0);
const marked = rows.filter(({ singAlong }) => singAlong === 'flat right sharp').length;
console.table(rows);
console.log(`Accepted at their own pitch: ${accepted} of ${long.length} clips that are long enough`);
console.log(`  with white noise ${NOISE_DB} dB down: ${long.filter((row) => row.inNoise !== undefined).length}`);
console.log(`Wrong targets accepted: ${wrong} of ${rows.length * WRONG_CENTS.length}`);
console.log(`Marked flat, right and sharp in a score, for targets 50 cents apart: ${marked} of ${rows.length}`);
if (long.length === 0 || accepted < long.length || wrong > 0) process.exitCode = 1;

function acceptedAt(target: number, points: VoicePoint[]): number | undefined {
  const attempt = new Attempt([target], TOLERANCE_CENTS);
  return points.find((point) => attempt.push(point).verdict?.kind === 'right')?.time;
}

function withNoise(samples: Float32Array): Float32Array {
  const level = Math.sqrt(samples.reduce((total, sample) => total + sample * sample, 0) / samples.length);
  const span = level * 10 ** (-NOISE_DB / 20) * Math.sqrt(12);
  let seed = 1;
  return samples.map((sample) => {
    seed = (seed * 16_807) % 2_147_483_647;
    return sample + span * (seed / 2_147_483_647 - 0.5);
  });
}

function readWav(path: string): { samples: Float32Array; sampleRate: number } {
  const bytes = readFileSync(path);
  const data = bytes.indexOf('data', 12);
  const length = bytes.readUInt32LE(data + 4) / 2;
  const samples = Float32Array.from({ length }, (_, index) => bytes.readInt16LE(data + 8 + 2 * index) / 32_768);
  return { samples, sampleRate: bytes.readUInt32LE(24) };
}
