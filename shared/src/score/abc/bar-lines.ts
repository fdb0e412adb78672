import { hasEnding, startsEnding } from '../endings';
import type { Bar } from '../model';
import { remark } from './syntax';

const CLOSING_LINES = { double: '||', final: '|]', dashed: '|', none: '[|]' };

/** What stands between two bars. Leave out `before` at the start of a line, and `after` at its end. */
export function barLineText(before: Bar | undefined, after: Bar | undefined, endingBefore: Bar | undefined): string {
  const closing = before?.repeatEnd ? ':|' : before?.barline ? CLOSING_LINES[before.barline] : before ? '|' : '';
  const line = after?.repeatStart ? withRepeatStart(closing) : closing;
  // In ABC any line but a plain one closes an ending, so one that goes on has to be numbered again.
  const opensEnding = after && (startsEnding(after, endingBefore) || (hasEnding(after) && !isPlain(endingBefore)));
  const ending = opensEnding ? `[${after.ending?.join(',')}` : '';
  return (before ? closingSigns(before) : '') + [line, ending].filter(Boolean).join(' ');
}

/** Remarks for what the start of a bar says beyond ABC. */
export function barRemarks(bar: Bar, before: Bar | undefined): string {
  const leavesEnding = before && hasEnding(before) && !hasEnding(bar) && isPlain(before) && !bar.repeatStart;
  return [
    bar.partial,
    leavesEnding && 'no-ending',
    bar.repeatEnd && bar.repeatTimes !== undefined && `times ${bar.repeatTimes}`,
    !bar.repeatEnd && bar.barline === 'dashed' && 'dashed',
  ]
    .map((text) => (text ? remark(text) : ''))
    .join('');
}

export function openingSigns({ segno, coda }: Bar): string {
  return (segno ? '!segno!' : '') + (coda ? '!coda!' : '');
}

export function withoutSigns(bar: Bar | undefined): Bar | undefined {
  return bar && { ...bar, fine: false, toCoda: false, jump: undefined };
}

function withRepeatStart(closing: string): string {
  if (closing === ':|') return '::';
  return closing === '' || closing === '|' ? '|:' : `${closing} |:`;
}

function isPlain(bar: Bar | undefined): boolean {
  return !bar?.repeatEnd && (bar?.barline === undefined || bar.barline === 'dashed');
}

function closingSigns({ fine, toCoda, jump }: Bar): string {
  return [toCoda && '"^To Coda"', fine && '!fine!', jump && (jump === 'da-capo' ? '!D.C.!' : '!D.S.!')]
    .filter(Boolean)
    .join('');
}
