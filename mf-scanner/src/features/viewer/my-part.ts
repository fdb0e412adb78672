import { noteKey } from '@stavelight/shared/notation';
import { type Line, printedNotesOf, type Score } from '@stavelight/shared/score';
import type { Rehearsal } from './use-rehearsal';

const MY_COLOR = 'var(--color-info-text)';

export function myLine({ timeline, settings }: Rehearsal): Line | undefined {
  return timeline.lines.find(({ id }) => id === settings.myPart);
}

/** The staff of the reader's part, counted over all parts. */
export function myStaff(rehearsal: Rehearsal): number | undefined {
  const line = myLine(rehearsal);
  return (
    line && rehearsal.score.parts.slice(0, line.part).reduce((above, { staves }) => above + staves.length, line.staff)
  );
}

/** Colours the heads of one line, so that the eye finds it among the others. */
export function lineColors(score: Score, lineId: string): Map<string, string> {
  return new Map(printedNotesOf(score, lineId).map(({ address, note }) => [noteKey(address, note), MY_COLOR]));
}
