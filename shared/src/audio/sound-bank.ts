import { type Instrument, parsePitch, toMidi } from '../theory';
import { SAMPLE_RATE, type SampleCache } from './output';
import { type Loop, makeLoop, trimLead } from './shape-sample';
import { openSoundfont } from './soundfont';

/** The banks that the app serves itself. Their names are those of their makers. */
export const SOUND_BANKS = [
  { name: 'Fluid', url: '/sounds/fluid' },
  { name: 'MuseScore General', url: '/sounds/musescore' },
] as const;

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

/** Where each recorded note of an instrument is, by MIDI number. */
type Recordings = Map<number, string>;

/** Loads only the samples nearest to the given notes. */
export async function loadSound(
  cache: SampleCache,
  instrument: Instrument,
  notes: Iterable<number>,
  bank: string = SOUND_BANKS[0].url,
): Promise<Sound> {
  const list = SOUND_BANKS.some(({ url }) => url === bank) ? listOwnRecordings : listOutsideRecordings;
  const recordings = await list(cache, bank, instrument);
  if (recordings.size === 0) throw new Error(`The sound bank has no ${instrument.id}.`);
  const recorded = [...recordings.keys()];
  const entries = [...new Set(notes)].map(async (note): Promise<[number, Sample]> => {
    const midi = recorded.reduce((best, other) => (Math.abs(other - note) < Math.abs(best - note) ? other : best));
    const load = (): Promise<Sample> => loadSample(recordings.get(midi) as string, midi, instrument.sustains);
    return [note, await cache.sample(`${bank} ${instrument.id} ${midi}`, load)];
  });
  return { instrument, samples: new Map(await Promise.all(entries)) };
}

async function listOwnRecordings(cache: SampleCache, bank: string, { id }: Instrument): Promise<Recordings> {
  const { instruments } = await cache.sample(
    bank,
    async () => (await (await get(`${bank}/bank.json`)).json()) as { instruments: Record<string, number[]> },
  );
  return new Map((instruments[id] ?? []).map((midi) => [midi, `${bank}/${id}/${midi}.mp3`]));
}

/** Such a set has one script for each instrument, with every note in it. It is read as text, and never run. */
function listOutsideRecordings(cache: SampleCache, bank: string, { soundfontName }: Instrument): Promise<Recordings> {
  const url = `${bank.replace(/\/$/, '')}/${soundfontName}-mp3.js`;
  return cache.sample(url, async () => {
    const notes = (await (await get(url)).text()).matchAll(/"([A-G][b#]?\d)"\s*:\s*"(data:audio[^"]+)"/g);
    return new Map([...notes].map(([, name = '', data = '']) => [toMidi(parsePitch(name)), data]));
  });
}

async function get(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response;
}

async function loadSample(url: string, midi: number, sustains: boolean): Promise<Sample> {
  // An offline context needs no tap from the user, so samples can load before Play is pressed.
  const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
  const decoded = (await openSoundfont(decoder, { [midi]: url })).buffers[midi];
  if (!decoded) throw new Error(`The sample of note ${midi} holds no sound.`);
  const samples = trimLead(decoded.getChannelData(0), SAMPLE_RATE);
  const loop = sustains ? makeLoop(samples, SAMPLE_RATE) : undefined;
  const buffer = decoder.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(samples);
  return { midi, buffer, loop };
}
