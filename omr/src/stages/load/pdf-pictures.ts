import { type Pdfium, withMemory } from './pdfium';

export interface PdfPicture {
  pixels: number;
  bilevel: boolean;
}

const OBJECT_TYPE = { picture: 3, form: 5 };
const NAME_BYTES = 32;

/** The pictures placed on a page, from their headers alone. */
export function listPictures(pdfium: Pdfium, page: number): PdfPicture[] {
  const objects = Array.from({ length: pdfium._FPDFPage_CountObjects(page) }, (_, i) =>
    pdfium._FPDFPage_GetObject(page, i),
  );
  const pictures: PdfPicture[] = [];
  for (const object of objects) {
    const type = pdfium._FPDFPageObj_GetType(object);
    if (type === OBJECT_TYPE.picture) pictures.push(describe(pdfium, object));
    if (type !== OBJECT_TYPE.form) continue;
    for (let i = 0; i < pdfium._FPDFFormObj_CountObjects(object); i++)
      objects.push(pdfium._FPDFFormObj_GetObject(object, i));
  }
  return pictures;
}

function describe(pdfium: Pdfium, picture: number): PdfPicture {
  return withMemory(pdfium, NAME_BYTES, (pointer, view) => {
    view().fill(0);
    pdfium._FPDFImageObj_GetImagePixelSize(picture, pointer, pointer + 4);
    const pixels = view().readUInt32LE(0) * view().readUInt32LE(4);
    pdfium._FPDFImageObj_GetImageFilter(
      picture,
      pdfium._FPDFImageObj_GetImageFilterCount(picture) - 1,
      pointer,
      NAME_BYTES,
    );
    return { pixels, bilevel: /^(?:CCITTFax|JBIG2)Decode/.test(view().toString('latin1')) };
  });
}
