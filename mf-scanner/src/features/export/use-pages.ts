import { engravePages, type PageOptions } from '@stavelight/shared/notation';
import type { Score } from '@stavelight/shared/score';
import { useEffect, useState } from 'react';

export interface Pages {
  /** While other options are being laid out, these are still the pages of the last ones. */
  pages: SVGSVGElement[];
  status: 'engraving' | 'ready' | 'failed';
}

export function usePages(score: Score, options: PageOptions): Pages {
  const [result, setResult] = useState<Pages & { score: Score; options: PageOptions }>();
  useEffect(() => {
    const run = new AbortController();
    const show = (pages: SVGSVGElement[], status: Pages['status']): void => {
      if (!run.signal.aborted) setResult({ pages, status, score, options });
    };
    engravePages(score, options, run.signal).then(
      (pages) => show(pages, 'ready'),
      () => show([], 'failed'),
    );
    return () => run.abort();
  }, [score, options]);
  const isCurrent = result?.score === score && result.options === options;
  return { pages: result?.pages ?? [], status: isCurrent ? result.status : 'engraving' };
}
