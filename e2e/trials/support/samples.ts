import sharp from 'sharp';
import { fixture } from '../../api/installation';

export const bytesOf = async (file: Blob) => Buffer.from(await file.arrayBuffer());

/** Two bars, for trials that need many real scans. */
export const LINE = await fixture('../formats/line.png', 'line.png');

/** Uses most of what the ABC reader knows. */
export const CHORALE = `X:1
T:Evening on the ferry
C:Nobody
M:3/4
L:1/8
Q:"Andante" 1/4=84
%%score {(S A) | B}
V:S name="Soprano"
V:A
V:B clef=bass
K:Gm
V:S
D2 |: "Gm"!p!G3 A (Bc) | "D7"{e}d4 ^F2 | (3GAB .c2 !fermata!d2- |1 d4 z2 :|2 [K:G] [M:2/4] g>f e/d/c/B/ | G4 |]
w: The light is go-_ing, the boat_ _ comes in_ and we are all at home now.
V:A
x2 |: D4 G2 | [D^F]4 D2 | E2 G2 F2- |1 F4 z2 :|2 [K:G] [M:2/4] B2 A2 | D4 |]
V:B
z2 |: G,,6 | D,2 C,2 A,,2 | [K:clef=tenor] C6 |1 Z :|2 [K:G clef=bass] [M:2/4] !segno!D,4 | !D.C.!G,,4 |]
`;

export interface PdfPicture {
  width: number;
  height: number;
  /** A grey JPEG. */
  jpeg: Buffer;
}

/** What a flat-bed scanner writes: A4 pages, each filled by a picture of its own. */
export function scannedPdf(pictures: PdfPicture[]): File {
  const stream = (entries: string, data: string) => `<<${entries} /Length ${data.length}>>\nstream\n${data}\nendstream`;
  const pageId = (index: number) => 4 + 2 * index;
  const objects = [
    '<</Type /Catalog /Pages 2 0 R>>',
    `<</Type /Pages /Count ${pictures.length} /Kids [${pictures.map((_, index) => `${pageId(index)} 0 R`).join(' ')}]>>`,
    stream('', '595 0 0 842 0 0 cm /I Do'),
    ...pictures.flatMap(({ width, height, jpeg }, index) => [
      `<</Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 3 0 R /Resources <</XObject <</I ${pageId(index) + 1} 0 R>>>>>>`,
      stream(
        `/Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /DCTDecode`,
        jpeg.toString('latin1'),
      ),
    ]),
  ];
  let body = '%PDF-1.4\n';
  const offsets = objects.map((object, index) => {
    const offset = body.length;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const size = objects.length + 1;
  const end = `xref\n0 ${size}\n0000000000 65535 f \n${offsets.join('')}trailer\n<</Size ${size} /Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF\n`;
  return new File([Buffer.from(body + end, 'latin1')], 'scanned.pdf');
}

/** The 16-bar melody at 300 dpi. */
export async function scannedPage(): Promise<PdfPicture> {
  const page = sharp(await bytesOf(await fixture('plain.png')));
  const { data, info } = await page.toColourspace('b-w').jpeg().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, jpeg: data };
}
