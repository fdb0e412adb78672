export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** By nearest rank. */
export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((percent / 100) * values.length) - 1];
}

/** As in "3 accepted, 17 refused". */
export function tally(labels: string[]): string {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts].map(([label, count]) => `${count.toLocaleString('en')} ${label}`).join(', ') || 'none';
}

export const duration = (ms: number): string =>
  ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;

/** How a call ended, and after how long. */
export async function attempt(call: () => unknown) {
  const started = performance.now();
  const outcome = await (async () => ({ value: await call(), error: undefined }))().catch((error) => ({
    value: undefined,
    error,
  }));
  return { ...outcome, ms: performance.now() - started };
}

/** Markdown, as docs/trials.md shows it. */
export function figureTable(results: { name: string; outcome: string; figures: string[][] }[]): string {
  const rows = results.flatMap(({ name, outcome, figures }) =>
    (figures.length > 0 ? figures : [['', '']]).map((figure, index) => [
      index === 0 ? `\`${name}\`: ${outcome}` : '',
      ...figure,
    ]),
  );
  const lines = [['Trial', 'Case', 'Measured'], ['---', '---', '---'], ...rows];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
