import { readFile } from 'node:fs/promises';
import { recognize, ScanError } from '@stavelight/omr';
import { serveParent } from '../../platform/child/serve-parent';
import type { ScanInput, ScanOutcome } from './scanner';

serveParent<ScanInput, ScanOutcome, number>(async ({ title, prefersPrintedTitle, files }, report) => {
  const inputs = await Promise.all(files.map(async ({ name, path }) => ({ name, bytes: await readFile(path) })));
  try {
    const { score, modelName, pages } = await recognize(inputs, {
      title: prefersPrintedTitle ? undefined : title,
      onProgress: ({ fraction }) => report(fraction),
    });
    const skipped = pages.filter(({ status }) => status === 'skipped');
    return {
      score,
      modelName,
      skippedPages: skipped.map(({ number, reason }) => ({ number, reason: reason ?? null })),
    };
  } catch (error) {
    if (error instanceof ScanError) return { error: error.kind, message: error.message };
    throw error;
  }
});
