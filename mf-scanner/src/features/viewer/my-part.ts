import { noteKey } from '@stavelight/shared/notation';
import { type Line, printedNotesOf, type Score, staffId } from '@stavelight/shared/score';

const MY_COLOR = 'var(--color-info-text)';

/** What a reader may call their own: a singer's line, or all of a pianist's hand as if it were one. */
export function partChoices(lines: readonly Line[]): Line[] {
  return lines.flatMap((line) => {
    if (!line.isIncidental) return [line];
    return line.voice === 0 ? [{ ...line, id: staffId(line), voices: 1 }] : [];
  });
}

/** The staff of the reader's part, counted over all parts. */
export function myStaff({ parts }: Score, lines: readonly Line[], myPart: string | undefined): number | undefined {
  const line = partChoices(lines).find(({ id }) => id === myPart);
  return line && parts.slice(0, line.part).reduce((above, { staves }) => above + staves.length, line.staff);
}

/** Colours the heads of the reader's part, so that the eye finds it among the others. */
export function myColors(score: Score, myPart: string): Map<string, string> {
  return new Map(printedNotesOf(score, myPart).map(({ address, note }) => [noteKey(address, note), MY_COLOR]));
}
