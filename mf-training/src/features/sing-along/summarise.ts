import type { BarRange } from '@stavelight/shared/score';
import { median } from '../../common/singing/voice-centre';
import type { Mark } from './judge-take';
import type { MarkedNote } from './take';

export interface Summary {
  counts: Record<Mark, number>;
  percent: number;
  wasHeard: boolean;
  /** The octave in which most notes were sung. */
  octave: number;
  /** The middle of the sung notes' errors, where it is large enough to be a habit. */
  leaningCents: number | undefined;
  weakBars: BarRange[];
}

/** One fault in four notes is worth going back for. */
const WEAK_UP_TO_SHARE = 0.75;
const LONGEST_LOOP_BARS = 4;
const MOST_LOOPS = 3;
const LEANING = { cents: 15, notes: 6 };

export function summarise(notes: MarkedNote[]): Summary {
  const count = (wanted: Mark): number => notes.filter(({ mark }) => mark === wanted).length;
  const found = notes.filter(({ mark }) => mark !== 'missed');
  const leaning = median(found.map(({ cents = 0 }) => cents));
  return {
    counts: { right: count('right'), sharp: count('sharp'), flat: count('flat'), missed: count('missed') },
    percent: Math.round((100 * count('right')) / Math.max(1, notes.length)),
    wasHeard: notes.some(({ cents }) => cents !== undefined),
    octave: median(found.map(({ octave = 0 }) => octave)) || 0,
    leaningCents: found.length >= LEANING.notes && Math.abs(leaning) >= LEANING.cents ? leaning : undefined,
    weakBars: findWeakBars(notes),
  };
}

/** The passages with the most faults, in the order of the score. Neighbouring bars make one passage. */
function findWeakBars(notes: MarkedNote[]): BarRange[] {
  const bars = new Map<number, { all: number; faults: number }>();
  for (const { note, mark } of notes) {
    const { all = 0, faults = 0 } = bars.get(note.bar) ?? {};
    bars.set(note.bar, { all: all + 1, faults: faults + Number(mark !== 'right') });
  }
  const passages: (BarRange & { faults: number })[] = [];
  for (const [bar, { all, faults }] of [...bars].toSorted(([a], [b]) => a - b)) {
    if (1 - faults / all > WEAK_UP_TO_SHARE) continue;
    const last = passages.at(-1);
    if (last?.to === bar && bar - last.from < LONGEST_LOOP_BARS)
      Object.assign(last, { to: bar + 1, faults: last.faults + faults });
    else passages.push({ from: bar, to: bar + 1, faults });
  }
  const worst = passages.toSorted((a, b) => b.faults - a.faults).slice(0, MOST_LOOPS);
  return passages.filter((passage) => worst.includes(passage)).map(({ from, to }) => ({ from, to }));
}
