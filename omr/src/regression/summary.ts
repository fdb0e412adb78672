import { formatFraction, type ResolvedScore, resolveScore, type Score, toNumber } from '@stavelight/shared/score';
import { type Clef, pitchName } from '@stavelight/shared/theory';

type ResolvedBar = ResolvedScore['bars'][number];
type ResolvedStaff = ResolvedScore['staves'][number];
type PlacedEvent = ResolvedStaff['measures'][number]['voices'][number][number];

export interface Summary {
  bars: string[];
  parts: {
    /** For each staff, its clefs and keys with the bars where they begin. */
    signatures: string[];
    /** For each bar, its notes in order of time, whichever staff and voice they are in. */
    notes: string[];
  }[];
}

/** All that decides how a score sounds, in lines short enough to read in a failed test. */
export function summarise(score: Score): Summary {
  const { bars, staves } = resolveScore(score);
  return {
    bars: bars.map(describeBar),
    parts: score.parts.map((_, part) => {
      const own = staves.filter((staff) => staff.part === part);
      const notes = bars.map((_bar, index) =>
        own
          .flatMap(({ measures }) => measures[index]?.voices.flat() ?? [])
          .flatMap((placed) => describeEvent(placed).map((text) => ({ text, at: toNumber(placed.onset) })))
          .toSorted((a, b) => a.at - b.at || a.text.localeCompare(b.text))
          .map(({ text }) => text),
      );
      return {
        signatures: own.map(describeSignatures),
        notes: notes.map((texts, index) => `bar ${index + 1}: ${texts.join(', ')}`),
      };
    }),
  };
}

function describeBar({ bar, metre, length }: ResolvedBar, index: number): string {
  return words(
    `bar ${index + 1}: ${formatFraction(length)} in ${metre.beats}/${metre.beatType}`,
    metre.symbol,
    bar.repeatStart && '|:',
    bar.repeatEnd && ':|',
    bar.ending && `ending ${bar.ending.join(',')}`,
    bar.segno && 'segno',
    bar.coda && 'coda',
  );
}

function describeSignatures({ measures }: ResolvedStaff): string {
  const clefName = ({ sign, line, octave }: Clef): string => `${sign}${line}${octave ? `(${octave} octave)` : ''}`;
  const changes = measures.map(({ clef, clefIsNew, key, clefChanges }, index) => {
    const signs = words(
      clefIsNew && clefName(clef),
      key.fifths !== measures[index - 1]?.key.fifths && `key ${key.fifths}`,
      ...clefChanges.map((change) => `${clefName(change.clef)} at ${formatFraction(change.at)}`),
    );
    return signs && `bar ${index + 1}: ${signs}`;
  });
  return changes.filter(Boolean).join('; ');
}

/** One text for each note of a chord, such as "1/4 F#4 for 1/8 tied staccato". */
function describeEvent({ event, onset, tiedTo }: PlacedEvent): string[] {
  const marks = words(event.fermata && 'fermata', event.dynamic);
  if (event.kind !== 'note') return marks ? [`${formatFraction(onset)} rest ${marks}`] : [];
  return event.notes.map(({ pitch }, index) =>
    words(
      `${formatFraction(onset)} ${pitchName(pitch)} for ${formatFraction(event.duration)}`,
      tiedTo.has(index) && 'tied',
      ...(event.graces ?? []).map(({ pitches }) => `after ${pitches.map(pitchName).join('+')}`),
      ...(event.articulations ?? []).toSorted(),
      marks,
    ),
  );
}

function words(...items: (string | false | undefined)[]): string {
  return items.filter(Boolean).join(' ');
}
