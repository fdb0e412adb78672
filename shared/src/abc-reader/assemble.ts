import {
  add,
  type Bar,
  compare,
  equals,
  type Fraction,
  type Measure,
  type Metre,
  metreLength,
  type ScoreEvent,
  type Staff,
  type Voice,
} from '../score';
import { clefAt, isWholeBarRest, musicLength, voiceLength } from '../score/resolve';
import { type Clef, type Key, sameClef, TREBLE_CLEF } from '../theory';
import { findCodaExit } from './read-bars';
import type { EventDraft } from './read-event';
import { readLyrics } from './read-lyrics';
import { PitchReader } from './read-pitches';
import type { VoiceMeasure, VoiceReader } from './read-voice';
import type { AbcSource } from './source';

const COMMON_TIME: Metre = { beats: 4, beatType: 4 };

/** Bars and staves from the voices of each staff. Where voices disagree about a bar, the upper one decides. */
export function assemble(voicesByStaff: VoiceReader[][], source: AbcSource): { bars: Bar[]; staves: Staff[] } {
  const voices = voicesByStaff.flat();
  const count = voices.reduce((most, { measures }) => Math.max(most, measures.length), 0);
  const bars = Array.from({ length: count }, (_, index): Bar => {
    const stated = voices.flatMap(({ measures }) => measures[index]?.bar ?? []);
    const bar: Bar = Object.assign({ id: `b${index + 1}` }, ...stated.toReversed());
    // Only the top voice says where an ending stops at a plain bar line.
    if (!stated[0]?.ending) delete bar.ending;
    return bar;
  });
  findCodaExit(bars);
  let metre = COMMON_TIME;
  const fullLengths = bars.map((bar) => {
    metre = bar.metre ?? metre;
    return metreLength(metre);
  });

  const staves = voicesByStaff.map((own) => assembleStaff(own, fullLengths, source));
  fullLengths.forEach((full, index) => {
    const length = dropPadding(
      staves.map(({ measures }) => measures[index] as Measure),
      full,
    );
    if (index === 0 && bars[0] && count > 1 && compare(length, full) < 0) assumePickup(bars[0], voices[0]);
  });
  return { bars, staves };
}

/** ABC does not mark an upbeat, so a short first bar is taken for one unless a remark says otherwise. */
function assumePickup(bar: Bar, top: VoiceReader | undefined): void {
  const isDenied = top?.measures[0]?.events[0]?.remarks.includes('no-pickup');
  if (bar.metre && !bar.metre.hidden && !isDenied) bar.partial ??= 'pickup';
}

function assembleStaff(voices: VoiceReader[], fullLengths: Fraction[], source: AbcSource): Staff {
  const pitchReaders = voices.map(() => new PitchReader(source));
  let clef: Clef = TREBLE_CLEF;
  let key: Key = { fifths: 0 };
  const opening = { clef, key };

  const measures = fullLengths.map((full, index): Measure => {
    const own = voices.map((voice) => voice.measures[index]);
    const stated = own.flatMap((measure) => measure?.clefs ?? []).sort((a, b) => compare(a.at, b.at));
    const clefs = { clef, clefChanges: stated };
    const first = stated.findLast(({ at }) => at.n === 0)?.clef ?? clef;
    const clefChanges = stated
      .filter(({ at }) => at.n > 0)
      .filter((one, i, all) => !sameClef(one.clef, all[i - 1]?.clef ?? first));
    const statedKey = own.find((measure) => measure?.key)?.key ?? key;
    if (index === 0) Object.assign(opening, { clef: first, key: statedKey });
    const measure = {
      ...(index > 0 && !sameClef(first, clef) && { clef: first }),
      ...(index > 0 && statedKey.fifths !== key.fifths && { key: statedKey }),
      ...(clefChanges.length > 0 && { clefChanges }),
      voices: own.map((draft, voice) => {
        const reader = pitchReaders[voice] as PitchReader;
        reader.startBar();
        for (const event of draft?.events ?? []) reader.read(event, clefAt(clefs, event.onset));
        return toVoice(draft, full, source);
      }),
    };
    [clef, key] = [stated.at(-1)?.clef ?? clef, statedKey];
    return measure;
  });
  for (const voice of voices) readLyrics(voice.measures, source);
  return { ...opening, measures };
}

function toVoice(measure: VoiceMeasure | undefined, full: Fraction, source: AbcSource): Voice {
  const drafts = measure?.events ?? [];
  const events: ScoreEvent[] = [];
  for (const draft of drafts) {
    const event = stretchToBar(draft, drafts.length === 1, full);
    source.places.set(event, draft.element);
    const before = events.at(-1);
    if (before?.kind === 'gap' && !before.tuplet && isBareGap(event))
      before.duration = add(before.duration, event.duration);
    else events.push(event);
  }
  return { events };
}

function stretchToBar({ event, element, remarks }: EventDraft, isAlone: boolean, full: Fraction): ScoreEvent {
  if (event.kind === 'rest' && isAlone && remarks.includes('whole-bar')) return { ...event, wholeBar: true };
  const type = element.rest?.type ?? '';
  const byCustom = type === 'whole' && isAlone && !remarks.includes('exact');
  if (!byCustom && !type.includes('multimeasure')) return event;
  return event.kind === 'rest' && isAlone ? { ...event, duration: full, wholeBar: true } : { ...event, duration: full };
}

/** Removes invisible rests at the ends of voices, unless the bar owes them its length, which is returned. */
function dropPadding(measures: Measure[], full: Fraction): Fraction {
  const voices = measures.flatMap((measure) => measure.voices);
  const barLength = (): Fraction => musicLength(voices) ?? full;
  const length = barLength();
  const keeper = voices.find((voice) => !isWholeBarRest(voice) && equals(voiceLength(voice), length));
  const kept = [...(keeper?.events ?? [])];
  for (const { events } of voices) if (isBareGap(events.at(-1))) events.pop();
  if (keeper && !equals(barLength(), length)) keeper.events = kept;
  for (const measure of measures) while (measure.voices.at(-1)?.events.length === 0) measure.voices.pop();
  return length;
}

function isBareGap(event: ScoreEvent | undefined): boolean {
  return event?.kind === 'gap' && Object.keys(event).length === 2;
}
