import type { Point } from '../../image/raster';
import { type Pdfium, withMemory } from './pdfium';

/** A character of a typeset PDF. Points are fractions of the page as shown, from its top left. */
export interface TypesetCharacter {
  text: string;
  font: string;
  /** Where it stands on its baseline. */
  origin: Point;
  /** One font size above `origin`. */
  top: Point;
  /** Two opposite corners of its ink. */
  corners: [Point, Point];
  /** A space comes before it. */
  isSpaced: boolean;
}

/** Many notation fonts give their symbols the codes of ordinary letters. */
export const NOTATION_FONT =
  /emmentaler|feta|parmesan|bravura|leland|mscore|opus|maestro|petrucci|sonata|engraver|helsinki|jazz(?!.?text)|inkpen(?!.*script)|music|gonville|gootville|capella|leipzig|petaluma(?!.?script)/i;
const MAX_CHARACTERS = 20_000;
const SCRATCH_BYTES = 128;
/** PDFium gives positions in whole pixels of a device, so the device is made large. */
const DEVICE_PX = 1_000_000;
const INVISIBLE = 3;

/** A page's visible characters in the order they were written, without notation and without those of unknown meaning. */
export function readCharacters(pdfium: Pdfium, page: number): TypesetCharacter[] {
  const textPage = pdfium._FPDFText_LoadPage(page);
  if (!textPage) return [];
  const characters: TypesetCharacter[] = [];
  withMemory(pdfium, SCRATCH_BYTES, (pointer, view) => {
    const onPage = (x: number, y: number): Point => {
      pdfium._FPDF_PageToDevice(page, 0, 0, DEVICE_PX, DEVICE_PX, 0, x, y, pointer, pointer + 4);
      return { x: view().readInt32LE(0) / DEVICE_PX, y: view().readInt32LE(4) / DEVICE_PX };
    };
    const doubles = (count: number): number[] => Array.from({ length: count }, (_, i) => view().readDoubleLE(8 * i));
    const count = Math.min(MAX_CHARACTERS, pdfium._FPDFText_CountChars(textPage));
    for (let i = 0, isSpaced = false; i < count; i++) {
      const isHyphen = pdfium._FPDFText_IsHyphen(textPage, i) === 1;
      const text = isHyphen
        ? '-'
        : String.fromCharCode(pdfium._FPDFText_GetUnicode(textPage, i)).replace('\u00ad', '-');
      const followsSpace = isSpaced;
      isSpaced = /\s/.test(text);
      if (isSpaced || /[\p{C}\ufffd]/u.test(text) || pdfium._FPDFText_HasUnicodeMapError(textPage, i) === 1) continue;
      if (pdfium._FPDFTextObj_GetTextRenderMode(pdfium._FPDFText_GetTextObject(textPage, i)) === INVISIBLE) continue;
      const nameLength = pdfium._FPDFText_GetFontInfo(textPage, i, pointer, SCRATCH_BYTES, 0);
      const font = view().toString('latin1', 0, Math.max(0, nameLength - 1));
      if (NOTATION_FONT.test(font) && !/[♭♯]/.test(text)) continue;

      const size = pdfium._FPDFText_GetFontSize(textPage, i);
      pdfium._FPDFText_GetMatrix(textPage, i, pointer);
      const up = { x: size * view().readFloatLE(8), y: size * view().readFloatLE(12) };
      pdfium._FPDFText_GetCharOrigin(textPage, i, pointer, pointer + 8);
      const [x = 0, y = 0] = doubles(2);
      pdfium._FPDFText_GetCharBox(textPage, i, pointer, pointer + 8, pointer + 16, pointer + 24);
      const [left = 0, right = 0, bottom = 0, top = 0] = doubles(4);
      characters.push({
        text,
        font,
        origin: onPage(x, y),
        top: onPage(x + up.x, y + up.y),
        corners: [onPage(left, top), onPage(right, bottom)],
        isSpaced: followsSpace,
      });
    }
  });
  pdfium._FPDFText_ClosePage(textPage);
  return characters;
}
