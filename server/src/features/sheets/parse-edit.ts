import { type AbcProblem, ApiError, LIMITS } from '@stavelight/shared/contract';
import type { Score } from '@stavelight/shared/score';
import pLimit from 'p-limit';
import { ChildFailure, runInChild, scriptBeside } from '../../platform/child/run-in-child';
import type { Db } from '../../platform/db/schema';
import { invalidFields } from '../../platform/http/route';
import type { AbcInput, AbcOutput } from './abc-process';
import type { SheetRow } from './access';
import { getRevision } from './revisions';

const PARSE_LIMITS = { timeoutSeconds: 30, memoryMb: 1024 };
const twoAtATime = pLimit(2);

export interface ParsedEdit {
  /** Absent for a correction by pointing. */
  text: string | undefined;
  /** Whether the request held a score, which can differ from the stored one in what ABC does not carry. */
  bringsScore: boolean;
  score: Score;
  warnings: AbcProblem[];
}

/** In a child process: a megabyte of ABC, or a few hostile bytes, would hold up every other request. */
export async function parseEdit(
  db: Db,
  sheet: SheetRow,
  { abc_notation: text, score }: { abc_notation?: string; score?: Score },
): Promise<ParsedEdit> {
  if (text !== undefined && Buffer.byteLength(text) > LIMITS.maxAbcBytes) {
    throw invalidFields({ abc_notation: [`The notation may be at most ${LIMITS.maxAbcBytes / 1024 / 1024} MB.`] });
  }
  const bringsScore = score !== undefined;
  const previous = score ?? (await getRevision(db, sheet, sheet.revision ?? 0)).score;
  const script = scriptBeside(import.meta.url, 'abc-process');
  const result = await twoAtATime(() =>
    runInChild<AbcInput, AbcOutput>(script, { text, previous, bringsScore }, { ...PARSE_LIMITS, isBackground: true }),
  ).catch((error): AbcOutput => {
    if (!(error instanceof ChildFailure) || error.reason === 'crash') throw error;
    const message = `Reading it takes more ${error.reason} than the server allows.`;
    return text === undefined ? { ok: false, flaw: message } : { ok: false, errors: [{ message }] };
  });
  if (result.ok) return { text, bringsScore, score: result.score, warnings: result.warnings };
  if ('flaw' in result) throw invalidFields({ score: [result.flaw] });

  const [first] = result.errors;
  const where = first?.line ? ` at line ${first.line}` : '';
  const message = `The notation could not be read${where}: ${first?.message}`;
  throw new ApiError('invalid_abc', message, { problems: result.errors, fields: { abc_notation: [message] } });
}
