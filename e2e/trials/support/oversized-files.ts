import { strToU8, zipSync } from 'fflate';
import sharp from 'sharp';
import { fixture } from '../../api/installation';
import { times } from './figures';
import { bytesOf, LINE, scannedPage, scannedPdf } from './samples';

const MB = 2 ** 20;
/** 121 megapixels. */
const SIDE_PX = 11_000;

export interface Oversized {
  name: string;
  /** How it is handed in. */
  way: 'scan' | 'import' | 'edit';
  files: File[];
  /** What the refusal has to say. */
  limit: RegExp;
}

/** For every limit, an input that is just past it or far past it. */
export async function oversizedFiles(): Promise<Oversized[]> {
  const page = await scannedPage();
  const jpeg = await white(SIDE_PX).toColourspace('b-w').jpeg().toBuffer();
  const huge = { width: SIDE_PX, height: SIDE_PX, jpeg };
  const hugeFile = new File([jpeg], 'huge.jpg');
  const padded = (bytes: number) => new File([LINE, new Uint8Array(bytes - LINE.size)], 'padded.png');
  const progressive = await white(64).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer();

  const scan = (name, limit, ...files): Oversized => ({ name, way: 'scan', files, limit });
  const score = (name, limit, content, fileName): Oversized => {
    return { name, way: 'import', files: [new File([content], fileName)], limit };
  };
  const abc = (name, limit, body): Oversized[] => {
    const imported = score(`ABC of ${name}`, limit, `X:1\nM:4/4\nL:1/4\nK:C\n${body}`, 'long.abc');
    return [imported, { ...imported, name: `an edit of ${name}`, way: 'edit' }];
  };
  const xml = (name, limit, parts, bars) => score(`MusicXML of ${name}`, limit, musicXml(parts, bars), 'long.xml');
  const bomb = zipSync({ 'score.xml': strToU8(musicXml(1, 1).padEnd(41 * MB)) }, { level: 1 });

  return [
    scan('a file of 20 MB and a byte', /20 MB/, padded(20 * MB + 1)),
    scan('11 files', /10 files/, ...times(11, () => LINE)),
    scan('11 files of 20 MB', /10 files/, ...Array(11).fill(padded(20 * MB))),
    scan('a PDF of 21 pages', /limit is 20/, scannedPdf(times(21, () => page))),
    scan('a PDF of 200 pages', /limit is 20/, await fixture('200-pages.pdf')),
    scan('a JPEG of 121 megapixels', /limit is 120/, hugeFile),
    scan('the same as the tenth picture', /limit is 120/, ...times(9, () => LINE), hugeFile),
    scan('the same on page 1 of a PDF', /limit is 120/, scannedPdf([huge])),
    scan('the same on page 20 of a PDF', /limit is 120/, scannedPdf([...times(19, () => page), huge])),
    scan('a PNG of 900 megapixels', /limit is 120/, await fixture('white-30000x30000.png')),
    scan('a HEIC that claims 121 megapixels', /limit is 120/, await enlargedHeic()),
    scan('a progressive JPEG that claims 600 MB', /limit is 500/, enlargedProgressive(progressive)),
    score('a score file of 20 MB and a byte', /20 MB/, musicXml(1, 1).padEnd(20 * MB + 1), 'large.xml'),
    score('an MXL that unpacks to 41 MB', /40 MB/, bomb, 'bomb.mxl'),
    score('the same, stating 1 kB', /40 MB/, understated(bomb), 'bomb.mxl'),
    xml('10,001 bars', /limit is 10,?000/, 1, 10_001),
    xml('160,000 bars', /limit is 10,?000/, 1, 160_000),
    xml('65 staves', /limit is 64/, 65, 1),
    xml('5,001 bars on 10 staves', /limit is 50,?000/, 10, 5001),
    ...abc('over 1 MB', /1 MB|1048576 characters/, 'CDEF|\n'.repeat(MB / 6)),
    ...abc('8 MB', /1 MB/, 'CDEF|\n'.repeat((8 * MB) / 6)),
    ...abc('10,001 bars', /10,?000 bars/, 'CDEF|\n'.repeat(10_001)),
    ...abc('170,000 bars', /10,?000 bars/, 'CDEF|\n'.repeat(170_000)),
    ...abc('129 voices', /128 voices/, times(129, (voice) => `V:${voice}\nCDEF|\n`).join('')),
  ];
}

const white = (sidePx: number) =>
  sharp({ create: { width: sidePx, height: sidePx, channels: 3, background: 'white' } });

function musicXml(parts: number, bars: number): string {
  const note = '<note><pitch><step>C</step><octave>4</octave></pitch><duration>4</duration><type>whole</type></note>';
  const part = (id: number) => `<part id="P${id}">${`<measure>${note}</measure>`.repeat(bars)}</part>`;
  return `<score-partwise>${times(parts, part).join('')}</score-partwise>`;
}

/** Each `ispe` box holds a width and a height, after four bytes of flags. */
async function enlargedHeic(): Promise<File> {
  const bytes = await bytesOf(await fixture('../formats/10-bit.heic'));
  for (const offset of [8, 12]) bytes.writeUInt32BE(SIDE_PX, bytes.indexOf('ispe') + offset);
  return new File([bytes], 'huge.heic');
}

/** 100 megapixels are allowed, but not in three channels that must be held whole. */
function enlargedProgressive(jpeg: Buffer): File {
  const frameHeader = jpeg.indexOf(Buffer.from([0xff, 0xc2]));
  for (const offset of [5, 7]) jpeg.writeUInt16BE(10_000, frameHeader + offset);
  return new File([jpeg], 'progressive.jpg');
}

/** The unpacked size stands in the file's header and in the directory. */
function understated(zip: Uint8Array): Buffer {
  const bytes = Buffer.from(zip);
  for (const offset of [22, bytes.lastIndexOf('PK\x01\x02') + 24]) bytes.writeUInt32LE(1024, offset);
  return bytes;
}
