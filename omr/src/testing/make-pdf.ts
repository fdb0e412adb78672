export interface PdfPage {
  /** Points. */
  width: number;
  height: number;
  /** Drawing operators. The font is `/F` and the picture `/I`. */
  content: string;
  picture?: { entries: string; bytes: Uint8Array };
}

/** The smallest PDF that holds one such page. */
export function makePdf({ width, height, content, picture }: PdfPage): Uint8Array {
  const stream = (entries: string, data: string) => `<<${entries} /Length ${data.length}>>\nstream\n${data}\nendstream`;
  const resources = `/Font <</F 5 0 R>> ${picture ? '/XObject <</I 6 0 R>>' : ''}`;
  const objects = [
    '<</Type /Catalog /Pages 2 0 R>>',
    '<</Type /Pages /Kids [3 0 R] /Count 1>>',
    `<</Type /Page /Parent 2 0 R /MediaBox [0 0 ${width} ${height}] /Contents 4 0 R /Resources <<${resources}>>>>`,
    stream('', content),
    '<</Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding>>',
    ...(picture ? [stream(`/Subtype /Image ${picture.entries}`, Buffer.from(picture.bytes).toString('latin1'))] : []),
  ];
  let body = '%PDF-1.5\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [i, object] of objects.entries()) {
    index += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${i + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<</Size ${objects.length + 1} /Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + index + trailer, 'latin1');
}
