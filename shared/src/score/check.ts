import { metreLength } from './duration';
import { hasEnding } from './endings';
import { nextGroup, toSpan } from './engraving/tuplets';
import { add, compare, equals, type Fraction, formatFraction, longest, sum } from './fraction';
import type { Score } from './model';
import { type PlacedEvent, type ResolvedBar, type ResolvedMeasure, resolveScore } from './resolve';

export type WarningCode =
  | 'overfull-measure'
  | 'short-measure'
  | 'incomplete-tuplet'
  | 'loose-tie'
  | 'unclosed-repeat'
  | 'ending-without-repeat'
  | 'missing-jump-target'
  | 'duplicate-bar-id'
  | 'measure-count';

export interface ScoreWarning {
  code: WarningCode;
  message: string;
  /** Indexes into the score, as far as they apply. */
  bar?: number;
  part?: number;
  staff?: number;
}

type Finding = Pick<ScoreWarning, 'code' | 'message'>;

/** What looks wrong in a score. None of it stops the score from being drawn, played or exported. */
export function check(score: Score): ScoreWarning[] {
  const { bars, staves } = resolveScore(score);
  const inStaves = staves.flatMap(({ part, staff, measures }): ScoreWarning[] => {
    const count = score.parts[part]?.staves[staff]?.measures.length;
    const message = `A staff has ${count} measures for ${bars.length} bars.`;
    return [
      ...(count === bars.length ? [] : [{ code: 'measure-count' as const, message, part, staff }]),
      ...measures.flatMap((measure, bar) =>
        checkMeasure(measure, bars, bar).map((finding) => ({ ...finding, bar, part, staff })),
      ),
    ];
  });
  return [...checkBars(bars), ...inStaves].sort((a, b) => (a.bar ?? -1) - (b.bar ?? -1));
}

function checkMeasure({ voices }: ResolvedMeasure, bars: ResolvedBar[], index: number): Finding[] {
  const { number } = bars[index] as ResolvedBar;
  const findings: Finding[] = [];
  const expected = expectedLength(bars, index);
  const lengthOf = (events: PlacedEvent[]): Fraction =>
    events[0]?.fillsBar ? expected : sum(events.map(({ duration }) => duration));
  const length = longest(voices.map(lengthOf));
  if (!equals(length, expected)) {
    findings.push({
      code: compare(length, expected) > 0 ? 'overfull-measure' : 'short-measure',
      message: `Bar ${number} holds ${formatFraction(length)} of a whole note instead of ${formatFraction(expected)}.`,
    });
  }
  if (voices.some(hasIncompleteTuplet)) {
    findings.push({ code: 'incomplete-tuplet', message: `A tuplet in bar ${number} does not add up.` });
  }
  if (voices.flat().some(hasLooseTie)) {
    findings.push({ code: 'loose-tie', message: `A tie in bar ${number} leads to no note of the same pitch.` });
  }
  return findings;
}

/** What every staff of a bar should add up to. */
export function expectedLength(bars: ResolvedBar[], index: number): Fraction {
  const { metre, length } = bars[index] as ResolvedBar;
  return isShortOnPurpose(bars, index) ? length : metreLength(metre);
}

/** An upbeat, either half of a split bar, or the end of a section that an upbeat completes. */
function isShortOnPurpose(bars: ResolvedBar[], index: number): boolean {
  const { bar, metre, length } = bars[index] as ResolvedBar;
  if (compare(length, metreLength(metre)) >= 0) return false;
  if (bar.partial) return true;
  const endsSection = index === bars.length - 1 || bar.repeatEnd || bar.fine || bar.jump;
  const partners = endsSection ? bars : bars.slice(index + 1, index + 2);
  return partners.some((other) => other.bar.partial && equals(add(length, other.length), metreLength(metre)));
}

function hasIncompleteTuplet(events: PlacedEvent[]): boolean {
  const spans = events.map(toSpan);
  for (let index = 0; index < spans.length; ) {
    const group = nextGroup(spans, index);
    if (!group.complete) return true;
    index += group.spans.length;
  }
  return false;
}

function hasLooseTie({ event, tiedTo }: PlacedEvent): boolean {
  return event.kind === 'note' && event.notes.some(({ tie }, index) => tie && !tiedTo.has(index));
}

function checkBars(bars: ResolvedBar[]): ScoreWarning[] {
  const warnings: ScoreWarning[] = [];
  const warn = (code: WarningCode, bar: number, text: string): void => {
    warnings.push({ code, bar, message: `Bar ${bars[bar]?.number} ${text}.` });
  };
  const has = (sign: 'segno' | 'coda' | 'repeatEnd'): boolean => bars.some(({ bar }) => bar[sign]);
  const ids = new Set<string>();
  let openRepeat: number | undefined;
  bars.forEach(({ bar }, index) => {
    if (ids.has(bar.id)) warn('duplicate-bar-id', index, 'has the id of an earlier bar');
    ids.add(bar.id);
    if (bar.repeatStart && openRepeat !== undefined)
      warn('unclosed-repeat', openRepeat, 'opens a repeat that never closes');
    if (bar.repeatStart) openRepeat = index;
    if (bar.repeatEnd) openRepeat = undefined;
    if (hasEnding(bar) && !has('repeatEnd'))
      warn('ending-without-repeat', index, 'is a numbered ending, but nothing repeats');
    if (bar.jump === 'dal-segno' && !has('segno'))
      warn('missing-jump-target', index, 'jumps to a segno, but there is none');
    if (bar.toCoda && !has('coda')) warn('missing-jump-target', index, 'jumps to a coda, but there is none');
  });
  if (openRepeat !== undefined) warn('unclosed-repeat', openRepeat, 'opens a repeat that never closes');
  return warnings;
}
