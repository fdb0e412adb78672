import type { Mix, Strip } from '@stavelight/shared/audio';
import { TABLATURES } from '@stavelight/shared/notation';
import { CHORDS_LINE, idsOf, type Score, type Timeline } from '@stavelight/shared/score';
import { clamp, instrumentById, type Range } from '@stavelight/shared/theory';
import { TRANSPOSITION_RANGE } from '@stavelight/shared/ui';
import { partChoices } from '../my-part';
import {
  DEFAULT_SETTINGS,
  HEADER_STYLES,
  MOST_ROUNDS,
  MY_PART_MODES,
  RANGES,
  type RoundEntry,
  type ViewSettings,
} from './view-settings';

type Fields = Record<string, unknown>;

/** Stored settings, fitted to a score that may have been corrected since. What makes no sense takes its default. */
export function parseSettings(stored: unknown, { bars }: Score, { lines }: Timeline): ViewSettings {
  const data = fieldsOf(stored);
  const settings = { ...DEFAULT_SETTINGS };
  const set = (name: string, value: unknown): void => {
    if (value !== undefined) Object.assign(settings, { [name]: value });
  };

  for (const [name, value] of Object.entries(DEFAULT_SETTINGS))
    if (typeof value === 'boolean' && typeof data[name] === 'boolean') set(name, data[name]);
  for (const name of ['bpm', 'volume', 'barsPerLine', 'barNumbers', 'fontSize'] as const)
    set(name, wholeNumber(data[name], RANGES[name]));
  const choices = {
    myPartMode: MY_PART_MODES,
    header: HEADER_STYLES,
    tablature: TABLATURES,
    myPart: partChoices(lines).map(({ id }) => id),
  };
  for (const [name, values] of Object.entries<readonly unknown[]>(choices))
    if (values.includes(data[name])) set(name, data[name]);
  set('transposition', wholeNumber(data.transposition, TRANSPOSITION_RANGE));
  set('instrument', instrumentById(data.instrument)?.id);
  set('bank', typeof data.bank === 'string' ? data.bank : undefined);
  set('mix', parseMix(fieldsOf(data.mix), [CHORDS_LINE, ...lines.flatMap(idsOf)]));
  set('rounds', Array.isArray(data.rounds) ? data.rounds.flatMap(parseRound).slice(0, MOST_ROUNDS) : undefined);

  const [from, to] = ['from', 'to'].map((end) => wholeNumber(fieldsOf(data.loop)[end], { min: 0, max: bars.length }));
  if (from !== undefined && to !== undefined && from < to) settings.loop = { from, to };
  const stepBpm = wholeNumber(fieldsOf(data.trainer).stepBpm, RANGES.stepBpm);
  const targetBpm = wholeNumber(fieldsOf(data.trainer).targetBpm, RANGES.bpm);
  if (stepBpm && targetBpm) settings.trainer = { stepBpm, targetBpm };
  return settings;
}

function parseMix(data: Fields, ids: string[]): Mix {
  const strips = ids
    .filter((id) => id in data)
    .map((id): [string, Strip] => {
      const { volume, muted, solo, instrument } = fieldsOf(data[id]);
      return [
        id,
        {
          volume: wholeNumber(volume, RANGES.volume),
          muted: muted === true,
          solo: solo === true,
          instrument: instrumentById(instrument)?.id,
        },
      ];
    });
  return Object.fromEntries(strips);
}

function parseRound(stored: unknown): RoundEntry[] {
  const data = fieldsOf(stored);
  const [bpm, times] = [wholeNumber(data.bpm, RANGES.bpm), wholeNumber(data.times, RANGES.times)];
  return bpm && times ? [{ bpm, times, transposition: wholeNumber(data.transposition, TRANSPOSITION_RANGE) ?? 0 }] : [];
}

function wholeNumber(value: unknown, range: Range): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) ? clamp(Math.round(value), range) : undefined;
}

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}
