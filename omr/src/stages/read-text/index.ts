import { type LineReader, loadLineReader } from '../../model/line-reader';
import type { Trace } from '../../trace';
import type { SystemReading } from '../read-page/reading';
import { type PageToRead, readPageText } from './page-text';
import type { Heading } from './place/headings';
import { type CodaSign, settleCodas } from './place/jumps';

export interface TextReader {
  /** Writes a page's text into its systems. Never throws: the notes are worth having without the words. */
  readPage(page: Omit<PageToRead, 'isFirst'>): Promise<void>;
  /** Settles what depends on the whole piece. */
  finish(systems: readonly SystemReading[]): Heading;
  dispose(): Promise<void>;
}

/** Reads the text of one piece, whose pages must come in order. */
export function createTextReader(trace: Trace, modelDir?: string): TextReader {
  let reader: LineReader | undefined;
  let heading: Heading = {};
  let pageCount = 0;
  const codaSigns: CodaSign[] = [];
  return {
    async readPage(page) {
      const isFirst = pageCount++ === 0;
      try {
        reader ??= await loadLineReader(modelDir);
        const text = await readPageText({ ...page, isFirst }, reader, trace);
        heading = { ...heading, ...text.heading };
        codaSigns.push(...text.codaSigns);
      } catch (error) {
        const reason = error instanceof Error ? error.message : String(error);
        process.emitWarning(`The text on page ${page.page.number} was not read: ${reason}`);
      }
    },
    finish(systems) {
      settleCodas(systems, codaSigns);
      return heading;
    },
    dispose: async () => reader?.dispose(),
  };
}
