import { LIMITS } from '@stavelight/shared/contract';
import { NOTATION_FONT } from './pdf-text';
import { type Pdfium, withMemory } from './pdfium';

/** Characters that follow each other in one size on one baseline. */
interface Line {
  text: string;
  /** Points. */
  size: number;
  y: number;
}

/** Shares of the page: a title stands near the top, and is larger than words, tempo marks and running heads. */
const TITLE_ZONE = 0.25;
const MIN_TITLE_SIZE = 13.5 / 595;
const MAX_CHARACTERS = 20_000;
const SCRATCH_BYTES = 128;

/** The largest heading near the top of a typeset page, unless its text is doubtful. */
export function readTitle(pdfium: Pdfium, page: number): string | undefined {
  const [width, height] = [pdfium._FPDF_GetPageWidth(page), pdfium._FPDF_GetPageHeight(page)];
  const headings = readLines(pdfium, page).filter(
    ({ text, size, y }) =>
      y > (1 - TITLE_ZONE) * height && size >= MIN_TITLE_SIZE * Math.min(width, height) && /\p{L}{3}/u.test(text),
  );
  const largest = headings.toSorted((a, b) => b.size - a.size || b.y - a.y)[0];
  const title = largest?.text.normalize('NFKC').replace(/\s+/g, ' ').trim();
  return title && !/[\p{C}\ufffd]/u.test(title) ? title.slice(0, LIMITS.maxTitleLength) : undefined;
}

function readLines(pdfium: Pdfium, page: number): Line[] {
  const text = pdfium._FPDFText_LoadPage(page);
  if (!text) return [];
  const lines: Line[] = [];
  withMemory(pdfium, SCRATCH_BYTES, (pointer, view) => {
    const count = Math.min(MAX_CHARACTERS, pdfium._FPDFText_CountChars(text));
    for (let i = 0; i < count; i++) {
      const last = lines.at(-1);
      const code = pdfium._FPDFText_GetUnicode(text, i);
      const character = pdfium._FPDFText_HasUnicodeMapError(text, i) === 1 ? '\ufffd' : String.fromCharCode(code);
      if (/\s/.test(character)) {
        if (last) last.text += ' ';
        continue;
      }
      const nameLength = pdfium._FPDFText_GetFontInfo(text, i, pointer, SCRATCH_BYTES, 0);
      if (NOTATION_FONT.test(view().toString('latin1', 0, nameLength))) continue;
      pdfium._FPDFText_GetMatrix(text, i, pointer);
      const size = pdfium._FPDFText_GetFontSize(text, i) * Math.hypot(view().readFloatLE(8), view().readFloatLE(12));
      pdfium._FPDFText_GetCharOrigin(text, i, pointer, pointer + 8);
      const y = view().readDoubleLE(8);
      if (last && Math.abs(last.size - size) < 0.05 * size && Math.abs(last.y - y) < 0.4 * size) last.text += character;
      else lines.push({ text: character, size, y });
    }
  });
  pdfium._FPDFText_ClosePage(text);
  return lines;
}
