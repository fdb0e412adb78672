import type { PrintedNote } from '../src/score/testing/printed-notes';
import { type Step, toMidi } from '../src/theory';

const ELEMENTS = /<(note|backup|forward|attributes)[\s>].*?<\/\1>|<(part|measure)[\s>]/gs;

/**
 * The printed notes of a partwise file at sounding pitch, by nothing but its durations. It shares no code with the
 * reader that it checks. Grace notes, cue notes, hidden notes and percussion do not count, and a unison on one stem
 * counts once.
 */
export function statedNotes(xml: string): PrintedNote[] {
  const notes: PrintedNote[] = [];
  let [bar, cursor, onset, divisions, semitones] = [0, 0, 0, 1, 0];
  let chord = new Set<string>();
  for (const [text, name, opened] of xml.replace(/<!--.*?-->/gs, '').matchAll(ELEMENTS)) {
    const field = (tag: string): string | undefined => new RegExp(`<${tag}>([^<]*)`).exec(text)?.[1];
    const number = (tag: string): number => Number(field(tag) ?? 0);
    if (opened === 'part') [bar, semitones] = [-1, 0];
    if (opened === 'measure') [bar, cursor] = [bar + 1, 0];
    if (name === 'attributes') divisions = number('divisions') || divisions;
    if (text.includes('<transpose')) semitones = number('chromatic') + 12 * number('octave-change');

    const length = number('duration') / divisions / 4;
    if (name === 'backup') cursor = Math.max(0, cursor - length);
    if (name === 'forward') cursor += length;
    if (name !== 'note' || text.includes('<grace')) continue;
    if (!text.includes('<chord')) [onset, cursor, chord] = [cursor, cursor + length, new Set()];

    const isLeftOut = /^<note[^>]*print-object="no"|<cue/.test(text) && !text.includes('<lyric');
    if (isLeftOut || !text.includes('<pitch')) continue;
    const midi = toMidi({ step: field('step') as Step, alter: number('alter'), octave: number('octave') });
    const place = `${field('step')} ${midi} ${field('staff')} ${length}`;
    if (chord.has(place)) continue;
    chord.add(place);
    notes.push({ bar, midi: midi + semitones, onset, length, tied: text.includes('<tie type="start"') });
  }
  return notes;
}
