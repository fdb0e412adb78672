import { readAbc } from '@stavelight/shared/abc-reader';
import type { AbcProblem } from '@stavelight/shared/contract';
import { type Score, writeMusicXml } from '@stavelight/shared/score';
import { serveParent } from '../../platform/child/serve-parent';
import { matchBars } from './match-bars';

export interface AbcInput {
  text: string;
  previous: Score;
}

export type AbcOutput = { ok: true; score: Score; warnings: AbcProblem[] } | { ok: false; errors: AbcProblem[] };

serveParent<AbcInput, AbcOutput>(({ text, previous }) => {
  const result = readAbc(text);
  if (!result.ok) return result;
  const score = matchBars(previous, result.score);
  // Every later read writes this. A score that cannot be written must fail here, before it is stored.
  writeMusicXml(score);
  return { ok: true, score, warnings: result.warnings };
});
