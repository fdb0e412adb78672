import { fraction, type Score } from '../../../score';
import { type Key, pitchClass } from '../../../theory';
import { Random } from '../random';
import type { PracticeCategory, PracticeLevel } from '../syllabus';
import { type Figure, figureMode, figureNotes } from './figures';
import { compassOf, firstKeys, type Performer, type Tier } from './performers';
import { type Placed, placeForPlayer, placeForSinger, type Round, roundOn } from './place-figure';
import { PLAYERS, SINGERS, SINGERS_OPENING } from './programmes';
import type { Variant } from './rhythms';
import { writeExercise } from './write-exercise';

export interface WarmUpRequest {
  category: PracticeCategory;
  level: PracticeLevel;
  /** The tonic in semitones from C, or null for any key. */
  transposition: number | null;
  /** A pianist when absent. */
  performer?: Performer;
  seed: number;
}

export interface WarmUpExercise {
  id: string;
  figure: Figure;
  /** For a singer, the key of the first round. */
  key: Key;
  hand?: 'right' | 'left';
  syllable?: string;
  bpm: number;
  /** As written, in another rhythm, with another articulation. */
  options: { variant: Variant; score: Score }[];
}

const EXERCISES_PER_TIER = 10;
const TIERS = [
  { bpm: 72, unit: fraction(1, 4), maxFifths: 2 },
  { bpm: 60, unit: fraction(1, 8), maxFifths: 4 },
  { bpm: 88, unit: fraction(1, 8), maxFifths: 6 },
  { bpm: 72, unit: fraction(1, 16), maxFifths: 6 },
] as const;
const HUM = 'mm';
/** Open vowels, spelled as in Italian. */
const SYLLABLES = ['ma', 'mo', 'ne', 'la', 'no', 'mi', 'lu'];

/** Twenty exercises from slow and narrow to fast and wide. The same request gives the same session. */
export function buildWarmUp(request: WarmUpRequest): WarmUpExercise[] {
  const { performer = { instrument: 'piano' }, transposition } = request;
  const random = new Random(request.seed);
  const circleStart = random.between(0, 11);
  const isSinger = 'voice' in performer;
  const played = new Set<string>();

  return planFigures(request, isSinger).map(({ wanted, tier }, index): WarmUpExercise => {
    const compass = compassOf(performer, tier, index);
    const mode = figureMode(wanted);
    const keysToTry = (): number[] => {
      if (transposition !== null) return [roundOn(transposition, mode).key.fifths];
      if (tier === 3) return [pitchClass(circleStart + index + 5) - 5];
      const { maxFifths } = TIERS[tier];
      const allowed = Array.from({ length: 2 * maxFifths + 1 }, (_, at) => at - maxFifths);
      const keys = random.shuffle((tier === 0 && firstKeys(performer, mode)) || allowed);
      const isRepeat = (fifths: number): number => Number(played.has(JSON.stringify([wanted, fifths])));
      return keys.toSorted((a, b) => isRepeat(a) - isRepeat(b));
    };
    // A voice is taken higher as it warms, so that only the later exercises reach the top and turn there.
    const height = 0.1 + (0.6 * index) / (2 * EXERCISES_PER_TIER) + 0.15 * random.next();
    const placed = isSinger
      ? placeForSinger(wanted, { pitchClass: transposition ?? undefined, height }, compass)
      : placeForPlayer(wanted, keysToTry(), compass);
    const { key } = placed.rounds[0] as Round;
    played.add(JSON.stringify([wanted, key.fifths]));

    const { bpm, unit } = TIERS[tier];
    const syllable = isSinger ? (index === 0 ? HUM : random.pick(SYLLABLES)) : undefined;
    const options = variantsOf(placed, tier, random).map((variant) => ({
      variant,
      score: writeExercise(placed, variant, { clef: compass.clef, bpm, unit, syllable }),
    }));
    return {
      id: `${request.seed}-${index + 1}`,
      figure: placed.figure,
      key,
      hand: compass.hand,
      syllable,
      bpm,
      options,
    };
  });
}

function planFigures({ category, level }: WarmUpRequest, isSinger: boolean): { wanted: Figure; tier: Tier }[] {
  const tiers: Tier[] = level === 'easy' ? [0, 1] : [2, 3];
  return tiers.flatMap((tier, half) => {
    const opening = isSinger && half === 0 ? SINGERS_OPENING : [];
    const figures = (isSinger ? SINGERS : PLAYERS)[category][tier];
    return [
      ...opening.map((wanted) => ({ wanted, tier: Math.min(tier, 1) as Tier })),
      ...figures.map((wanted) => ({ wanted, tier })),
    ];
  });
}

/** Triplets only where the notes fall into threes, and not for a beginner who has been reading quarters. */
function variantsOf({ figure, rounds }: Placed, tier: Tier, random: Random): Variant[] {
  const moving = figureNotes(figure, (rounds[0] as Round).tonic).length - 1;
  const rhythm = tier > 0 && moving % 3 === 0 && random.next() < 0.7 ? 'triplets' : 'dotted';
  return ['plain', rhythm, random.pick(['slurred', 'detached'] as const)];
}
