import type { LineReader } from '../../model/line-reader';
import type { Trace } from '../../trace';
import type { Found } from '../detect-symbols/symbol';
import type { LoadedPage } from '../load';
import type { PreparedPage } from '../prepare-page';
import type { SystemReading } from '../read-page/reading';
import { textMarks } from './draw-text';
import { widthOf } from './find/blots';
import { findLooseInk } from './find/loose-ink';
import { findRows } from './find/rows';
import { readChord } from './ocr/read-chord';
import { readRow } from './ocr/read-row';
import { placeChords } from './place/chords';
import { placeTempos, placeWords } from './place/directions';
import { type Heading, placePartNames, readHeading } from './place/headings';
import { type CodaSign, placeJumps } from './place/jumps';
import { placeLyrics } from './place/lyrics';
import { findMetronomes } from './place/metronome';
import { hostsOf, splitAtGutters } from './place/staves';
import { type Phrase, phrasesOf, type Row, type TextLine } from './text-line';
import { readTypeset } from './typeset';

export interface PageToRead {
  loaded: LoadedPage;
  page: PreparedPage;
  symbols: readonly Found[];
  /** The text is written into these. */
  systems: readonly SystemReading[];
  /** Only the first page of a piece has a heading. */
  isFirst: boolean;
}

export interface PageText {
  heading: Heading;
  codaSigns: CodaSign[];
}

/** About three times the print on a full page of a hymnal. It bounds the time spent on a page of noise. */
const MAX_BLOTS_READ = 6000;
/** In capitals: a wider gap parts two directions on one line. */
const PHRASE_GAP = 1.6;

/** Reads the words on a page, and attaches each to the staff, bar or note that it is for. */
export async function readPageText(input: PageToRead, reader: LineReader, trace: Trace): Promise<PageText> {
  const { loaded, page, symbols, systems, isFirst } = input;
  const space = page.staffSpacePx;
  const sheet = { ...page, image: loaded.image };
  const hosts = hostsOf(systems);
  const blots = findLooseInk(
    page,
    hosts.flatMap(({ figures }) => figures.flatMap(({ heads }) => heads)),
    symbols,
  );
  const read = (row: Row): Promise<TextLine> => readRow(row, sheet, reader);

  const { lines: whole, rest } = await readTypeset(loaded.characters ?? [], page, blots, read);
  let budget = MAX_BLOTS_READ;
  for (const row of findRows(rest, space)) {
    budget -= row.blots.length;
    // One letter on its own is a fingering or a chord symbol, and those are read apart.
    const isWord = row.blots.length > 1 || widthOf(row.blots[0]!) > row.height;
    if (budget > 0 && isWord) whole.push(await read(row));
  }
  const lines = whole.flatMap((line) => splitAtGutters(line, hosts));
  const asRead = lines.map((line) => ({ ...line }));

  // Each step takes its letters off the lines, so the ones that are surest of their own go first.
  const phrases = (gap = PHRASE_GAP): Phrase[] => lines.flatMap((line) => phrasesOf(line, gap));
  placePartNames(lines, hosts);
  const metronomes = await findMetronomes(lines, blots, page, read);
  const codaSigns = placeJumps(phrases(), symbols, hosts);
  const sung = new Set(placeLyrics(lines, hosts).flatMap((line) => line.blots));
  placeTempos(phrases(), metronomes, hosts);
  await placeChords(
    blots.filter((blot) => !sung.has(blot)),
    lines,
    hosts,
    (word) => readChord(word, sheet, reader),
  );
  const heading = isFirst ? readHeading(phrases(2.5), hosts) : {};
  placeWords(phrases(), hosts);

  await trace.draw({ page: page.number, stage: 'text', background: page, marks: () => textMarks(asRead, hosts) });
  return { heading, codaSigns };
}
