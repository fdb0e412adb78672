/** "3-5, 9" as page numbers, in the order given and each once. Undefined unless all of it names pages that exist. */
export function parsePageRanges(text: string, pageCount: number): number[] | undefined {
  const pages = new Set<number>();
  const ranges = text
    .normalize('NFKC')
    .replace(/\s*[-–—]\s*/g, '-')
    .split(/[\s,;.]+/);
  for (const range of ranges.filter(Boolean)) {
    const [, first, last] = /^(\d+)(?:-(\d*))?$/.exec(range) ?? [];
    const [from, to] = [Number(first), last === '' ? pageCount : Number(last ?? first)];
    if (![from, to].every((page) => page >= 1 && page <= pageCount)) return undefined;
    for (let step = 0; step <= Math.abs(to - from); step++) pages.add(from + step * Math.sign(to - from));
  }
  return [...pages];
}

export function formatPageRanges(pages: number[]): string {
  const starts = pages.flatMap((page, index) => (pages[index - 1] === page - 1 ? [] : index));
  return starts
    .map((start, run) => {
      const end = (starts[run + 1] ?? pages.length) - 1;
      return end === start ? String(pages[start]) : `${pages[start]}-${pages[end]}`;
    })
    .join(', ');
}

/** Takes a page out, or puts it in before the first later one. */
export function togglePage(pages: number[], page: number): number[] {
  if (pages.includes(page)) return pages.filter((other) => other !== page);
  const later = pages.findIndex((other) => other > page);
  return pages.toSpliced(later < 0 ? pages.length : later, 0, page);
}
