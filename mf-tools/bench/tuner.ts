/**
 * Measures the tuner on synthetic tones, on noise, and on a folder of recorded notes: mono 16-bit WAV files and a
 * `manifest.json` that lists `{ file, midi, cents }`.
 *
 *   tsx bench/tuner.ts [FOLDER] [--only CONDITION,…]
 */
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { filter } from '@stavelight/shared/audio';
import { levelOf, mix, NOISES, noise, readingsOf, TIMBRES, tone } from '../src/features/tuner/testing/sounds';

type Condition = (sound: Float32Array, rate: number) => Float32Array;

const CONDITIONS: Record<string, Condition> = {
  recorded: (sound) => sound,
  // No bass below 150 Hz, in a room that is 30 dB quieter than the note.
  phone(sound, rate) {
    const thin = filter('high-pass', 150 / rate, sound);
    return mix(thin, noise('pink', sound.length, levelOf(thin) / 32));
  },
  // White noise 10 dB down.
  hiss: (sound) => mix(sound, noise('white', sound.length, levelOf(sound) / 3.2)),
  // 50 Hz, 20 dB down.
  hum(sound, rate) {
    const level = levelOf(sound) / 10;
    return sound.map((sample, i) => sample + Math.SQRT2 * level * Math.sin((2 * Math.PI * 50 * i) / rate));
  },
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: 'string' } } });
const wants = (name: string): boolean => values.only?.split(',').includes(name) ?? true;

if (wants('tones')) measureTones();
if (wants('noise')) measureNoise();
for (const folder of positionals) {
  for (const name of Object.keys(CONDITIONS).filter(wants))
    measureClips(resolve(process.env.INIT_CWD ?? '', folder), name);
}

function measureTones(): void {
  const frequencies = Array.from({ length: 30 }, (_, i) => 30.87 * (4000 / 30.87) ** (i / 29));
  for (const [name, partials] of Object.entries(TIMBRES)) {
    // A tone whose lowest partial is near the end of hearing has no pitch to speak of.
    const results = [44_100, 48_000].flatMap((rate) =>
      frequencies
        .filter((hz) => hz * partials.findIndex(Boolean) < 8000)
        .map((hz) => {
          const readings = readingsOf(tone({ rate, seconds: 0.5, hz: () => hz, partials: () => partials }), rate);
          const errors = readings.map((reading) => Math.abs(1200 * Math.log2(reading.hz / hz)));
          return { hz, cents: Math.max(...errors), seconds: readings[0]?.time ?? Number.POSITIVE_INFINITY };
        }),
    );
    const worst = results.reduce((a, b) => (b.cents > a.cents ? b : a));
    const slowest = Math.max(...results.map(({ seconds }) => seconds));
    console.log(
      `${name}: worst ${worst.cents.toFixed(2)} cents (${worst.hz.toFixed(1)} Hz), shown within ${ms(slowest)}`,
    );
  }
}

function measureNoise(): void {
  for (const colour of NOISES) {
    console.log(
      `${colour} noise, 30 s: ${readingsOf(noise(colour, 30 * 48_000, 0.1), 48_000).length} frames show a note`,
    );
  }
}

function measureClips(folder: string, condition: string): void {
  const manifest = readFileSync(join(folder, 'manifest.json'), 'utf8');
  const clips = (JSON.parse(manifest) as { file: string; midi: number; cents?: number }[]).map(
    ({ file, midi, cents }) => {
      const { samples, rate } = readWav(join(folder, file));
      const readings = readingsOf((CONDITIONS[condition] as Condition)(samples, rate), rate);
      const right = readings.filter((reading) => reading.midi === midi);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      const onset = samples.findIndex((sample) => Math.abs(sample) > peak / 10) / rate;
      const delay = (readings[0]?.time ?? Number.POSITIVE_INFINITY) - onset;
      if (right.length < 0.97 * readings.length || delay > 0.25) {
        const wrong = readings.filter((reading) => reading.midi !== midi);
        const offsets = [...new Set(wrong.map((reading) => reading.midi - midi))].join(', ');
        const detail = wrong[0] ? `; ${offsets} semitones off from ${ms(wrong[0].time)}` : '';
        console.log(`  ${file}: ${right.length} of ${readings.length} right, shown after ${ms(delay)}${detail}`);
      }
      const error = Math.abs(median(right.map((reading) => reading.cents)) - (cents ?? Number.NaN));
      return { right: right.length, shown: readings.length, frames: (50 * samples.length) / rate, delay, error };
    },
  );
  const total = (key: 'right' | 'shown' | 'frames'): number => clips.reduce((sum, clip) => sum + clip[key], 0);
  const delays = clips.map(({ delay }) => delay);
  console.log(
    `${condition}: ${clips.filter(({ right, shown }) => right > shown / 2).length} of ${clips.length} clips named, ` +
      `${percent(total('right') / total('shown'))} of shown frames right ` +
      `(worst clip ${percent(Math.min(...clips.map(({ right, shown }) => right / (shown || 1))))}), ` +
      `${percent(total('shown') / total('frames'))} of frames shown, ` +
      `first reading after ${ms(median(delays))} (slowest ${ms(Math.max(...delays))}), ` +
      `median error ${median(clips.map(({ error }) => error)).toFixed(1)} cents`,
  );
}

function readWav(path: string): { samples: Float32Array; rate: number } {
  const bytes = readFileSync(path);
  const format = bytes.indexOf('fmt ');
  if (bytes.readUInt16LE(format + 10) !== 1 || bytes.readUInt16LE(format + 22) !== 16) {
    throw new Error(`${path} is not a mono 16-bit WAV file.`);
  }
  const data = bytes.indexOf('data', format) + 8;
  const length = Math.min(bytes.readUInt32LE(data - 4), bytes.length - data) >> 1;
  const samples = Float32Array.from({ length }, (_, i) => bytes.readInt16LE(data + 2 * i) / 0x8000);
  return { samples, rate: bytes.readUInt32LE(format + 12) };
}

function median(numbers: number[]): number {
  return numbers.filter((number) => !Number.isNaN(number)).sort((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function ms(seconds: number): string {
  return `${Math.round(1000 * seconds)} ms`;
}
