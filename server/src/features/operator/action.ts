import { OperatorError } from '../../platform/operator-error';
import type { Services } from '../../platform/services';

export type Deps = Pick<Services, 'db' | 'clock' | 'config' | 'signer'>;

export interface Action {
  /** Arguments in brackets are optional. */
  usage: string;
  summary: string;
  run(deps: Deps, args: string[]): Promise<string>;
}

export function count(text: string, min: number): number {
  if (/^\d{1,5}$/.test(text) && Number(text) >= min) return Number(text);
  throw new OperatorError(`"${text}" is not a whole number from ${min} to 99999.`);
}

/** A tab-separated line for each row. Users' text must not steer the operator's terminal. */
export function tabulate(rows: (string | number)[][]): string {
  return rows.map((row) => row.map((cell) => String(cell).replace(/\p{Control}+/gu, ' ')).join('\t')).join('\n');
}
