import { expectedLength } from '../check';
import { compare, longest } from '../fraction';
import type { Doubt, Score } from '../model';
import { isWholeBarRest, resolveBars, voiceLength } from '../resolve';
import { changeBar, isSameStaff, withFields } from './change';
import type { MeasureAddress } from './spot';

const LENGTH_REASONS = ['bar-too-long', 'bar-too-short'];
const SETTLED_BY = { pitch: ['pitch-unclear', 'note-unclear'], rhythm: ['rhythm-guessed', 'note-unclear'] };

/** The musician has compared the bar with the page and found it right. */
export function settleDoubts(score: Score, bar: number): Score {
  return setDoubts(score, bar, []);
}

/** Whoever corrects a staff's pitches or rhythm has looked at them. Doubts about other things remain. */
export function settleCorrected(score: Score, address: MeasureAddress, corrected: keyof typeof SETTLED_BY): Score {
  const isSettled = ({ reason, part = address.part, staff = address.staff }: Doubt): boolean =>
    SETTLED_BY[corrected].includes(reason) && isSameStaff({ part, staff }, address);
  return setDoubts(score, address.bar, score.bars[address.bar]?.doubts?.filter((doubt) => !isSettled(doubt)) ?? []);
}

/** Marks those bars from `from` up to `to` that do not add up, and clears that mark from the others. */
export function reviewLengths(score: Score, from: number, to = from + 1): Score {
  const bars = resolveBars(score);
  let reviewed = score;
  for (let bar = from; bar < Math.min(to, bars.length); bar++) {
    const found = score.parts.flatMap(({ staves }, part) =>
      staves.flatMap(({ measures }, staff): Doubt[] => {
        const voices = measures[bar]?.voices ?? [];
        const length = longest(voices.filter((voice) => !isWholeBarRest(voice)).map(voiceLength));
        const excess = compare(length, expectedLength(bars, bar));
        if (length.n === 0 || excess === 0 || (excess < 0 && voices.some(isWholeBarRest))) return [];
        return [{ reason: excess > 0 ? 'bar-too-long' : 'bar-too-short', confidence: 0, part, staff }];
      }),
    );
    const others = score.bars[bar]?.doubts?.filter(({ reason }) => !LENGTH_REASONS.includes(reason)) ?? [];
    reviewed = setDoubts(reviewed, bar, [...found, ...others]);
  }
  return reviewed;
}

function setDoubts(score: Score, bar: number, doubts: Doubt[]): Score {
  if (JSON.stringify(score.bars[bar]?.doubts ?? []) === JSON.stringify(doubts)) return score;
  return changeBar(score, bar, (before) => withFields(before, { doubts }));
}
