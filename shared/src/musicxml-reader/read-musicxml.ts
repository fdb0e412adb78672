import { type Part, resolveScore, SCORE_VERSION, type Score } from '../score';
import { buildBars } from './build-bars';
import { buildStaves } from './build-staves';
import { decodeText } from './decode-text';
import { LOSSES, type Loss, MusicXmlError, READER_LIMITS } from './problems';
import { readHeading, readInstrument } from './read-heading';
import { readPart } from './read-part';
import { checkSize, checkTextSize } from './size';
import { isZip, tooLarge, unpack } from './unpack';
import { children, parseXml, type XmlNode } from './xml-tree';

/** `warnings` says what the file holds and the score does not keep. All of it is plain text. */
export type MusicXmlReading = { ok: true; score: Score; warnings: string[] } | { ok: false; error: string };

/** Reads partwise or timewise MusicXML, plain or compressed, in any encoding. Never throws. */
export function readMusicXml(file: Uint8Array | string): MusicXmlReading {
  try {
    if (file.length > READER_LIMITS.maxBytes) throw tooLarge();
    const text = typeof file === 'string' ? file : decodeText(isZip(file) ? unpack(file) : file);
    checkTextSize(text);
    const losses = new Set<Loss>();
    const score = toScore(parseXml(text), losses);
    // Lengths with no common measure would overflow the exact arithmetic of every writer.
    resolveScore(score);
    return { ok: true, score, warnings: [...losses].map((loss) => LOSSES[loss]) };
  } catch (error) {
    if (error instanceof MusicXmlError) return { ok: false, error: error.message };
    return { ok: false, error: 'This file could not be read as MusicXML.' };
  }
}

function toScore(root: XmlNode, losses: Set<Loss>): Score {
  const found = findParts(root);
  const barCount = found.reduce((most, { measures }) => Math.max(most, measures.length), 0);
  if (barCount === 0) throw new MusicXmlError('There is no music in this file.');
  checkSize(barCount, found.length);

  const readings = found.map(({ measures }) => readPart(measures, losses));
  const staffCount = readings.reduce((total, { staves }) => total + staves.length, 0);
  checkSize(barCount, staffCount);

  const { bars, lengths } = buildBars(readings, barCount);
  const parts = readings
    .map(
      (reading, index): Part => ({
        ...readInstrument(root, found[index]?.id),
        staves: buildStaves(reading, lengths, losses),
      }),
    )
    .filter(({ staves }) => staves.length > 0);
  if (parts.length === 0) throw new MusicXmlError('It holds only percussion, which cannot be shown or played.');
  return { version: SCORE_VERSION, ...readHeading(root), bars, parts };
}

/** A timewise file has its parts inside its measures. It is turned inside out here. */
function findParts(root: XmlNode): { id: string | undefined; measures: XmlNode[] }[] {
  if (root.name === 'score-partwise') {
    return children(root, 'part').map((part) => ({ id: part.attributes.id, measures: children(part, 'measure') }));
  }
  if (root.name !== 'score-timewise') throw new MusicXmlError(describeOther(root));

  const bars = children(root, 'measure');
  const ids = [...new Set(bars.flatMap((bar) => children(bar, 'part').map((part) => part.attributes.id)))];
  if (ids.length > READER_LIMITS.maxStaves) throw new MusicXmlError(`It has over ${READER_LIMITS.maxStaves} staves.`);
  return ids.map((id) => ({
    id,
    measures: bars.map((bar) => {
      const part = children(bar, 'part').find(({ attributes }) => attributes.id === id);
      return { ...bar, children: part?.children ?? [] };
    }),
  }));
}

function describeOther({ name }: XmlNode): string {
  if (name === 'museScore') return "It is in MuseScore's own format. In MuseScore, export it as MusicXML.";
  if (name === 'opus') return 'It only lists other scores. Import them one by one.';
  return `It is XML, but not MusicXML: it starts with <${name.slice(0, 40)}>.`;
}
