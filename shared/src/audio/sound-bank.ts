import type { Instrument } from '../theory';
import { SAMPLE_RATE, type SampleCache } from './output';
import { type Loop, makeLoop, trimLead } from './shape-sample';
import { openSoundfont } from './soundfont';

const BANK_URL = '/sounds/fluid';

export interface Sample {
  /** The note it was recorded at. */
  midi: number;
  buffer: AudioBuffer;
  loop: Loop | undefined;
}

/** An instrument with a sample for each of the notes it was loaded for. */
export interface Sound {
  instrument: Instrument;
  samples: Map<number, Sample>;
}

/** Fetches only the samples nearest to the given notes. */
export async function loadSound(cache: SampleCache, instrument: Instrument, notes: Iterable<number>): Promise<Sound> {
  const recorded = (await cache.sample(BANK_URL, loadIndex))[instrument.id];
  if (!recorded?.length) throw new Error(`The sound bank has no ${instrument.id}.`);
  const entries = [...new Set(notes)].map(async (note): Promise<[number, Sample]> => {
    const midi = recorded.reduce((best, other) => (Math.abs(other - note) < Math.abs(best - note) ? other : best));
    const url = `${BANK_URL}/${instrument.id}/${midi}.mp3`;
    return [note, await cache.sample(url, () => loadSample(url, midi, instrument.sustains))];
  });
  return { instrument, samples: new Map(await Promise.all(entries)) };
}

async function loadIndex(): Promise<Record<string, number[] | undefined>> {
  const response = await fetch(`${BANK_URL}/bank.json`);
  if (!response.ok) throw new Error(`The sound bank answered ${response.status}.`);
  return ((await response.json()) as { instruments: Record<string, number[]> }).instruments;
}

async function loadSample(url: string, midi: number, sustains: boolean): Promise<Sample> {
  // An offline context needs no tap from the user, so samples can load before Play is pressed.
  const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
  const decoded = (await openSoundfont(decoder, { [midi]: url })).buffers[midi];
  if (!decoded) throw new Error(`${url} holds no sound.`);
  const samples = trimLead(decoded.getChannelData(0), SAMPLE_RATE);
  const loop = sustains ? makeLoop(samples, SAMPLE_RATE) : undefined;
  const buffer = decoder.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(samples);
  return { midi, buffer, loop };
}
