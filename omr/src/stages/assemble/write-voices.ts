import { type Grace, type Note, noteLength, type ScoreEvent, type Voice } from '@stavelight/shared/score';
import type { Timed } from '../decode-rhythm/frontier';
import { metreTicks, toFraction } from '../decode-rhythm/ticks';
import { type Figure, isLikely } from '../read-page/reading';
import type { StaffBar } from './follow-clefs';

/** One staff's share of a bar as voices, upper voice first. */
export function writeVoices({ bar, staff }: StaffBar, notesOf: ReadonlyMap<Figure, Note[]>): Voice[] {
  const { ticks } = bar.rhythm;
  const timed = bar.rhythm.timed.filter(({ figure }) => figure.staff === staff);
  if (timed.length === 0) {
    const isWhole = ticks === metreTicks(bar.metre);
    const printed = bar.reading.figures.find((figure) => figure.staff === staff && isLikely(figure));
    return [
      {
        events: [
          {
            kind: 'rest',
            duration: toFraction(ticks),
            ...(isWhole && { wholeBar: true }),
            ...(printed && marksOf(printed)),
          },
        ],
      },
    ];
  }
  const graces = gracesBefore(
    bar.reading.figures.filter((figure) => figure.staff === staff),
    timed,
    notesOf,
  );
  const voices = dealVoices(timed);
  return voices.map((voice) => {
    const events: ScoreEvent[] = [];
    let time = 0;
    voice.forEach((item, index) => {
      if (item.onset > time) events.push({ kind: 'gap', duration: toFraction(item.onset - time) });
      const event = writeEvent(item, notesOf.get(item.figure) ?? []);
      if (event.kind === 'note') {
        const notes = voice
          .filter(({ figure }, at) => at === index || figure.heads.length > 0)
          .map(({ figure }) => figure);
        const place = notes.indexOf(item.figure);
        const [isJoined, joinsNext] = [
          place > 0 && item.figure.beamedFrom === notes[place - 1],
          notes[place + 1]?.beamedFrom === item.figure,
        ];
        event.beam = isJoined ? (joinsNext ? 'continue' : 'end') : joinsNext ? 'begin' : 'none';
        if (voices.length > 1 && item.figure.stem) event.stem = item.figure.stem;
        if (graces.has(item.figure)) event.graces = graces.get(item.figure);
      }
      events.push(event);
      time = item.onset + item.ticks;
    });
    if (time < ticks) events.push({ kind: 'gap', duration: toFraction(ticks - time) });
    return { events };
  });
}

/** Where notes overlap, stems up go to the first voice and stems down to the second. */
function dealVoices(timed: readonly Timed[]): Timed[][] {
  const overlapping = (item: Timed): Timed[] =>
    timed.filter(
      (other) => other !== item && other.onset < item.onset + item.ticks && item.onset < other.onset + other.ticks,
    );
  const voices: Timed[][] = [[], []];
  const isFree = (voice: readonly Timed[], { onset }: Timed): boolean =>
    voice.every((other) => other.onset + other.ticks <= onset);

  for (const item of timed.toSorted((a, b) => a.onset - b.onset || a.figure.y - b.figure.y)) {
    const { stem, y, beamedFrom } = item.figure;
    const others = overlapping(item);
    const isLower = stem
      ? stem === 'down'
      : others.some(({ figure }) => (figure.stem ? figure.stem === 'up' : figure.y < y));
    const isBound = beamedFrom !== undefined || item.tuplet !== undefined;
    const followed = isBound
      ? voices.find((voice) => item.follows && voice.at(-1)?.figure === item.follows)
      : undefined;
    const wanted = followed ?? voices[others.length > 0 && isLower ? 1 : 0]!;
    const voice = [wanted, ...voices].find((candidate) => isFree(candidate, item));
    if (voice) voice.push(item);
    else voices.push([item]);
  }
  // Rests that have a voice to themselves beside real notes say nothing, and are often a misread chord symbol.
  const sounding = voices.filter((voice) => voice.some(({ figure }) => figure.heads.length > 0));
  return sounding.length > 0 ? sounding : voices.filter((voice) => voice.length > 0).slice(0, 1);
}

function writeEvent({ figure, ticks, tuplet }: Timed, notes: Note[]): ScoreEvent {
  const { articulations, ottava, lyrics } = figure;
  const common = { duration: toFraction(ticks), ...(tuplet && { tuplet: { ...tuplet } }), ...marksOf(figure) };
  if (notes.length === 0) return { kind: 'rest', ...common };
  return {
    kind: 'note',
    notes,
    ...common,
    ...(articulations && { articulations }),
    ...(ottava && { ottava }),
    ...(lyrics && { lyrics }),
  };
}

function marksOf({
  fermata,
  dynamic,
  chordSymbol,
  words,
}: Figure): Pick<ScoreEvent, 'fermata' | 'dynamic' | 'chordSymbol' | 'words'> {
  return {
    ...(fermata && { fermata }),
    ...(dynamic && { dynamic }),
    ...(chordSymbol && { chordSymbol }),
    ...(words && { words }),
  };
}

/** Small notes that took no time, each given to the next full-size note. */
function gracesBefore(
  figures: readonly Figure[],
  timed: readonly Timed[],
  notesOf: ReadonlyMap<Figure, Note[]>,
): Map<Figure, Grace[]> {
  const graces = new Map<Figure, Grace[]>();
  for (const small of figures.filter((figure) => figure.isSmall && !timed.some((item) => item.figure === figure))) {
    const main = timed.find(({ figure }) => figure.x > small.x && figure.heads.length > 0)?.figure;
    const pitches = (notesOf.get(small) ?? []).map(({ pitch }) => pitch);
    const value = noteLength(Math.max(4, small.values[0]!.denominator));
    if (main && pitches.length > 0) graces.set(main, [...(graces.get(main) ?? []), { pitches, value }]);
  }
  return graces;
}
