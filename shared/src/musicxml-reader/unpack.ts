import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { decodeText } from './decode-text';
import { MusicXmlError, READER_LIMITS } from './problems';
import { child, children, parseXml } from './xml-tree';

const CONTAINER = 'META-INF/container.xml';
/** Deflate expands a thousandfold at most, so a bomb is noticed within 16 MB of the limit. */
const STEP_BYTES = 16 * 1024;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4;
}

export function tooLarge(): MusicXmlError {
  return new MusicXmlError(
    `It holds more than ${READER_LIMITS.maxBytes / 2 ** 20} MB of MusicXML, which is the limit.`,
  );
}

/** The score inside a compressed MusicXML file. */
export function unpack(archive: Uint8Array): Uint8Array {
  try {
    const sizes = new Map<string, number>();
    unzipSync(archive, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
    const name = findScore(archive, [...sizes.keys()]);
    if ((sizes.get(name) ?? 0) > READER_LIMITS.maxBytes) throw tooLarge();
    return extract(archive, name);
  } catch (error) {
    throw error instanceof MusicXmlError ? error : new MusicXmlError('The compressed file is damaged or cut short.');
  }
}

/** The container names the score. Many are missing or wrong, and the first XML file is then taken. */
function findScore(archive: Uint8Array, names: string[]): string {
  const scores = names.filter(
    (name) => /\.(musicxml|xml)$/i.test(name) && !/(^|\/)(META-INF\/|__MACOSX\/|\.)/.test(name),
  );
  if (names.some((name) => name.endsWith('.mscx'))) {
    throw new MusicXmlError("It is in MuseScore's own format. In MuseScore, export it as MusicXML.");
  }
  const named = names.includes(CONTAINER) ? namedInContainer(extract(archive, CONTAINER)) : undefined;
  const name = names.find((candidate) => candidate === named) ?? scores[0];
  if (name === undefined) throw new MusicXmlError('The compressed file holds no MusicXML.');
  return name;
}

function namedInContainer(container: Uint8Array): string | undefined {
  try {
    return children(child(parseXml(decodeText(container)), 'rootfiles'), 'rootfile')[0]?.attributes['full-path'];
  } catch {
    return undefined;
  }
}

/** Counts what really comes out, since the size that an archive states can be a lie. */
function extract(archive: Uint8Array, name: string): Uint8Array {
  const chunks: Uint8Array[] = [];
  let [size, isDone] = [0, false];
  const unzip = new Unzip((file) => {
    if (file.name !== name || isDone) return;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      if (size > READER_LIMITS.maxBytes) throw tooLarge();
      chunks.push(chunk);
      isDone = isLast;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < archive.length; start += STEP_BYTES) {
    unzip.push(archive.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= archive.length);
    if (isDone) break;
  }

  const whole = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
