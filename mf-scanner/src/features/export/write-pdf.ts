/** A page as a picture: one byte of grey for each pixel, compressed in zlib's format. */
export interface PagePicture {
  width: number;
  height: number;
  deflated: Uint8Array<ArrayBuffer>;
}

type Part = string | Uint8Array<ArrayBuffer>;

const FIRST_PAGE_OBJECT = 4;
const OBJECTS_PER_PAGE = 3;

/** A PDF in which each picture fills a page of `paper`, which is in points. */
export function writePdf(pictures: PagePicture[], paper: { width: number; height: number }, title: string): Blob {
  const pageObject = (index: number): number => FIRST_PAGE_OBJECT + OBJECTS_PER_PAGE * index;
  const placing = `${paper.width} 0 0 ${paper.height} 0 0 cm /Picture Do`;
  const objects: Part[][] = [
    ['<< /Type /Catalog /Pages 2 0 R >>'],
    [
      `<< /Type /Pages /Count ${pictures.length} /Kids [${pictures.map((_, i) => `${pageObject(i)} 0 R`).join(' ')}] >>`,
    ],
    [`<< /Title ${textString(title)} >>`],
    ...pictures.flatMap(({ width, height, deflated }, index) => [
      [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${paper.width} ${paper.height}] /Contents ${pageObject(index) + 1} 0 R`,
        ` /Resources << /XObject << /Picture ${pageObject(index) + 2} 0 R >> >> >>`,
      ],
      stream('', placing),
      stream(
        `/Type /XObject /Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /FlateDecode`,
        deflated,
      ),
    ]),
  ];

  // Every string here is ASCII, so its length is its size in bytes.
  const parts: Part[] = ['%PDF-1.4\n'];
  const size = (): number => parts.reduce((total, part) => total + part.length, 0);
  const entries = objects.map((object, index) => {
    const offset = size();
    parts.push(`${index + 1} 0 obj\n`, ...object, '\nendobj\n');
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const count = objects.length + 1;
  parts.push(
    `xref\n0 ${count}\n0000000000 65535 f \n${entries.join('')}trailer\n<< /Size ${count} /Root 1 0 R /Info 3 0 R >>\nstartxref\n${size()}\n%%EOF\n`,
  );
  return new Blob(parts);
}

function stream(entries: string, data: Part): Part[] {
  return [`<< ${entries} /Length ${data.length} >>\nstream\n`, data, '\nendstream'];
}

/** UTF-16 in hexadecimal, in which no character can end the string. */
function textString(text: string): string {
  return `<feff${text
    .split('')
    .map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'))
    .join('')}>`;
}
