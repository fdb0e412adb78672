import {
  type Doubt,
  longest,
  metreLength,
  type ResolvedScore,
  type Score,
  subtract,
  sum,
  toNumber,
} from '@stavelight/shared/score';
import type { TFunction } from 'i18next';

const PLAIN_REASONS = ['rhythm-guessed', 'note-unclear', 'pitch-unclear'];

export function doubtfulBars({ bars }: Score): ReadonlySet<number> {
  return new Set(bars.flatMap(({ doubts }, index) => (doubts?.length ? [index] : [])));
}

/** Why a bar is in doubt, in a musician's words, the greatest doubt first. */
export function doubtText(t: TFunction, resolved: ResolvedScore, bar: number): string {
  const doubts = (resolved.bars[bar]?.bar.doubts ?? []).toSorted((a, b) => a.confidence - b.confidence);
  const sentences = doubts.map((doubt) => {
    if (doubt.reason === 'bar-too-long' || doubt.reason === 'bar-too-short') return lengthText(t, resolved, bar, doubt);
    return t(`viewer.doubts.${PLAIN_REASONS.includes(doubt.reason) ? doubt.reason : 'other'}`);
  });
  return [...new Set(sentences)].join(' ');
}

function lengthText(t: TFunction, { bars, staves }: ResolvedScore, index: number, doubt: Doubt): string {
  const { metre } = bars[index] as ResolvedScore['bars'][number];
  const concerned = staves.filter(
    ({ part, staff }) => (doubt.part ?? part) === part && (doubt.staff ?? staff) === staff,
  );
  const voices = concerned.flatMap(({ measures }) => measures[index]?.voices ?? []);
  // A gap that pads a short bar is not music, so a voice ends with its last note or rest.
  const lengths = voices.map((events) =>
    sum(
      events
        .slice(0, events.findLastIndex(({ event, fillsBar }) => event.kind !== 'gap' && !fillsBar) + 1)
        .map(({ duration }) => duration),
    ),
  );
  const excess = toNumber(subtract(longest(lengths), metreLength(metre)));
  const wholeNotes = doubt.reason === 'bar-too-long' ? excess : -excess;
  // In 6/8 a "beat" could mean an eighth or three, so eighths are named there.
  const units = metre.beatType < 8 ? { beats: metre.beatType, eighths: 8 } : { eighths: 8 };
  const [unit, perWhole = 0] = Object.entries(units).find(
    ([, per]) => wholeNotes > 0 && Number.isInteger(wholeNotes * per),
  ) ?? ['some'];
  return t(`viewer.doubts.${doubt.reason}.${unit}`, { count: wholeNotes * perWhole });
}
