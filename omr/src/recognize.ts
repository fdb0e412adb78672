import { LIMITS, type ScanErrorKind } from '@stavelight/shared/contract';
import type { Score } from '@stavelight/shared/score';
import { drawRhythm, drawSymbols } from './drawings';
import { type Detector, loadDetector } from './model/detector';
import { ScanError } from './scan-error';
import { assemble } from './stages/assemble';
import { decodeRhythm } from './stages/decode-rhythm';
import { detectSymbols } from './stages/detect-symbols';
import type { Found } from './stages/detect-symbols/symbol';
import { type InputFile, openPages } from './stages/load';
import { type PreparedPage, preparePage, turnHalf } from './stages/prepare-page';
import { readPage, uprightness } from './stages/read-page';
import type { SystemReading } from './stages/read-page/reading';
import { createTextReader } from './stages/read-text';
import { createTrace } from './trace';

export interface Progress {
  /** From 0 to 1, over all pages. */
  fraction: number;
  stage: 'load' | 'straighten' | 'detect' | 'read' | 'assemble';
  page: number;
  pageCount: number;
}

export interface RecognizeOptions {
  /** Replaces the title on the page. */
  title?: string;
  /** False reads only the notation, which is quicker: no lyrics, chord symbols, names, tempo marks or D.C. */
  text?: boolean;
  onProgress?: (progress: Progress) => void;
  /** A folder to draw each stage into. */
  debugDir?: string;
  modelDir?: string;
  threads?: number;
}

export interface PageOutcome {
  number: number;
  status: 'read' | 'skipped';
  reason?: ScanErrorKind;
}

export interface Recognition {
  score: Score;
  modelName: string;
  pages: PageOutcome[];
}

/** How far through a page's work each stage begins. */
const STAGE_STARTS = { load: 0, straighten: 0.12, detect: 0.4, read: 0.8, assemble: 1 };
const PAGES_SHARE = 0.95;
/** Above this, the page is not tried upside down as well. */
const CLEARLY_UPRIGHT = 0.4;

/** Reads printed music. Pages without any are skipped; it throws a ScanError when that leaves none. */
export async function recognize(files: InputFile[], options: RecognizeOptions = {}): Promise<Recognition> {
  const trace = createTrace(options.debugDir);
  const source = await openPages(files);
  const report = (stage: Progress['stage'], page: number): void =>
    options.onProgress?.({
      fraction: (PAGES_SHARE * (page - 1 + STAGE_STARTS[stage])) / source.count,
      stage,
      page,
      pageCount: source.count,
    });

  const systems: SystemReading[] = [];
  const pages: PageOutcome[] = [];
  const refusals: ScanError[] = [];
  const traced: PreparedPage[] = [];
  const text = options.text === false ? undefined : createTextReader(trace, options.modelDir);
  let title = options.title;
  let detector: Detector | undefined;
  try {
    detector = await loadDetector(options.modelDir, options.threads);
    for (let number = 1; number <= source.count; number++) {
      report('load', number);
      // A file that cannot be decoded fails the whole scan, or the piece would pass with a hole in it.
      const loaded = await source.page(number - 1);
      try {
        report('straighten', number);
        const prepared = await preparePage(loaded, trace);
        report('detect', number);
        const { page, symbols } = await detectUpright(prepared, detector);
        await drawSymbols(page, symbols, trace);
        report('read', number);
        const read = readPage(page, symbols);
        if (read.length === 0)
          throw new ScanError('StaffDetectionError', `The staves on page ${number} have no notes on them.`);
        await text?.readPage({ loaded, page, symbols, systems: read });
        systems.push(...read);
        pages.push({ number, status: 'read' });
        if (systems.length === read.length) title ??= loaded.title?.slice(0, LIMITS.maxTitleLength);
        if (trace.enabled) traced.push(page);
      } catch (error) {
        if (!(error instanceof ScanError)) throw error;
        refusals.push(error);
        pages.push({ number, status: 'skipped', reason: error.kind });
      }
    }
  } finally {
    source.dispose();
    await detector?.dispose();
    await text?.dispose();
  }
  // A title page has no staves either, so another page's reason says more.
  if (systems.length === 0) throw refusals.find(({ kind }) => kind !== 'StaffDetectionError') ?? refusals[0];

  report('assemble', source.count);
  const heading = text?.finish(systems);
  const bars = decodeRhythm(systems);
  for (const page of traced) await drawRhythm(page, bars, trace);
  const score = { ...assemble(bars), ...heading, ...(title && { title }) };
  options.onProgress?.({ fraction: 1, stage: 'assemble', page: source.count, pageCount: source.count });
  return { score, modelName: detector.name, pages };
}

async function detectUpright(
  page: PreparedPage,
  detector: Detector,
): Promise<{ page: PreparedPage; symbols: Found[] }> {
  const symbols = await detectSymbols(page, detector);
  const upright = uprightness(page, symbols);
  if (upright > CLEARLY_UPRIGHT) return { page, symbols };
  const turned = turnHalf(page);
  const turnedSymbols = await detectSymbols(turned, detector);
  return uprightness(turned, turnedSymbols) > upright + 0.05
    ? { page: turned, symbols: turnedSymbols }
    : { page, symbols };
}
