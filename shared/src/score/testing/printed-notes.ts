import { DOMParser, type Element } from '@xmldom/xmldom';
import { type Step, toMidi } from '../../theory';
import { toNumber } from '../fraction';
import type { Score } from '../model';

/** A note in its bar, with times in whole notes. */
export interface PrintedNote {
  bar: number;
  midi: number;
  onset: number;
  length: number;
  tied?: boolean;
}

/** Straight from the model, without the writers' shared code. */
export function notesOfScore(score: Score): PrintedNote[] {
  return score.parts.flatMap(({ staves }) =>
    staves.flatMap(({ measures }) =>
      measures.flatMap(({ voices }, bar) =>
        voices.flatMap(({ events }) => {
          let end = 0;
          return events.flatMap((event) => {
            const [onset, length] = [end, toNumber(event.duration)];
            end += length;
            return event.kind === 'note'
              ? event.notes.map(({ pitch }) => ({ bar, midi: toMidi(pitch), onset, length }))
              : [];
          });
        }),
      ),
    ),
  );
}

export function notesOfMusicXml(xml: string): PrintedNote[] {
  const notes: PrintedNote[] = [];
  const child = (parent: Element, name: string): Element | undefined => parent.getElementsByTagName(name)[0];
  const text = (parent: Element, name: string): string => child(parent, name)?.textContent ?? '';
  for (const part of new DOMParser().parseFromString(xml, 'text/xml').getElementsByTagName('part')) {
    const perWhole = 4 * Number(text(part, 'divisions'));
    [...part.getElementsByTagName('measure')].forEach((measure, bar) => {
      let [cursor, onset] = [0, 0];
      for (const node of measure.children) {
        const length = Number(text(node, 'duration')) / perWhole;
        if (node.tagName === 'backup') cursor -= length;
        if (node.tagName === 'forward') cursor += length;
        if (node.tagName !== 'note' || child(node, 'grace')) continue;
        if (!child(node, 'chord')) [onset, cursor] = [cursor, cursor + length];
        if (!child(node, 'pitch')) continue;
        const midi = toMidi({
          step: text(node, 'step') as Step,
          alter: Number(text(node, 'alter')),
          octave: Number(text(node, 'octave')),
        });
        const tied = [...node.getElementsByTagName('tie')].some((tie) => tie.getAttribute('type') === 'start');
        notes.push({ bar, midi, onset, length, tied });
      }
    });
  }
  return notes;
}

/** The notes of `expected` that `actual` lacks and the reverse. A note may have become several tied ones. */
export function noteDifferences(expected: PrintedNote[], actual: PrintedNote[], tolerance: number): PrintedNote[] {
  const unused = new Set(actual);
  const take = ({ bar, midi }: PrintedNote, onset: number, end: number): boolean => {
    const here = [...unused].filter(
      (one) => one.bar === bar && one.midi === midi && Math.abs(one.onset - onset) < tolerance,
    );
    const whole = here.find((one) => Math.abs(one.onset + one.length - end) < tolerance);
    const found = whole ?? here.find((one) => one.tied && one.onset + one.length < end);
    if (!found) return false;
    unused.delete(found);
    return found === whole || take(found, found.onset + found.length, end);
  };
  const missing = [...expected]
    .sort((a, b) => a.length - b.length)
    .filter((one) => !take(one, one.onset, one.onset + one.length));
  return [...missing, ...unused];
}
