import { matchBars, readAbc } from '@stavelight/shared/abc-reader';
import type { AbcProblem } from '@stavelight/shared/contract';
import { type Score, writeMusicXml } from '@stavelight/shared/score';
import { serveParent } from '../../platform/child/serve-parent';
import { findScoreFlaw } from './score-flaw';

export interface AbcInput {
  /** Without a text, `previous` is itself the edit. */
  text: string | undefined;
  previous: Score;
  /** `previous` came with the request, and may be anything. */
  bringsScore: boolean;
}

export type AbcOutput =
  | { ok: true; score: Score; warnings: AbcProblem[] }
  | { ok: false; errors: AbcProblem[] }
  | { ok: false; flaw: string };

serveParent<AbcInput, AbcOutput>(({ text, previous, bringsScore }) => {
  const flaw = bringsScore ? findScoreFlaw(previous) : undefined;
  if (flaw) return { ok: false, flaw };
  if (text === undefined) return { ok: true, score: previous, warnings: [] };

  const result = readAbc(text);
  if (!result.ok) return result;
  const score = matchBars(previous, result.score);
  // Every later read writes this. A score that cannot be written must fail here, before it is stored.
  writeMusicXml(score);
  return { ok: true, score, warnings: result.warnings };
});
