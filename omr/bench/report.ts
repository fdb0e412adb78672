import { mean, sum } from '../src/image/statistics';
import { METRICS, type Metrics } from './compare';
import type { CaseResult } from './run-case';

export interface Summary extends Metrics {
  cases: number;
  failed: number;
  secondsPerPage: number;
}

export interface Report {
  cases: CaseResult[];
  tiers: Record<string, Summary>;
  textures: Record<string, Summary>;
  overall: Summary;
}

export function createReport(cases: CaseResult[]): Report {
  const by = (field: 'tier' | 'texture'): Record<string, Summary> => {
    const groups = [...new Set(cases.map((row) => row[field]))].toSorted();
    return Object.fromEntries(groups.map((group) => [group, summarise(cases.filter((row) => row[field] === group))]));
  };
  return { cases, tiers: by('tier'), textures: by('texture'), overall: summarise(cases) };
}

export function printSummaries({ tiers, textures, overall }: Report): void {
  for (const [title, groups] of Object.entries({ tier: tiers, texture: textures, overall: { all: overall } })) {
    console.log();
    printHeader(title);
    for (const [name, summary] of Object.entries<Summary>(groups)) printScores(`${name} (${summary.cases})`, summary);
  }
}

export function printHeader(label: string): void {
  printRow(label, [...METRICS, 's/page']);
}

export function printScores(label: string, row: Metrics & Partial<Summary> & { error?: string }): void {
  const cells = [...METRICS.map((metric) => row[metric]?.toFixed(3) ?? '-'), row.secondsPerPage?.toFixed(1) ?? '-'];
  printRow(label, cells, row.error ?? (row.failed ? `${row.failed} failed` : ''));
}

export function printRow(label: string, cells: string[], note = ''): void {
  console.log(`${label.padEnd(46)}${cells.map((cell) => cell.padStart(9)).join('')}  ${note}`.trimEnd());
}

/** Each metric's mean over the cases that have it, so that a dense page weighs no more than an easy one. */
function summarise(rows: CaseResult[]): Summary {
  const means = METRICS.map((metric) => {
    const values = rows.map((row) => row[metric]).filter((value) => value !== null);
    return [metric, values.length ? mean(values) : null];
  });
  return {
    cases: rows.length,
    failed: rows.filter(({ error }) => error).length,
    ...(Object.fromEntries(means) as Metrics),
    secondsPerPage: sum(rows.map(({ seconds }) => seconds)) / sum(rows.map(({ pages }) => pages)),
  };
}
