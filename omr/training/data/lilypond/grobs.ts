/** A glyph, letter, line or filled box that a grob draws. */
export interface Piece {
  /** The music font's name for a glyph, a single character of text, `line` or `box`. */
  name: string;
  left: number;
  right: number;
  top: number;
  bottom: number;
  baseline: number;
}

/** One of LilyPond's graphical objects, in staff spaces from the page's top left corner. */
export interface Grob {
  id: number;
  name: string;
  x: number;
  y: number;
  /** From left to right. */
  pieces: Piece[];
  /** Of a head: half spaces above its staff's middle line. */
  position?: number;
  /** A head that is not printed because another voice's head stands in for it. */
  hidden?: true;
  dots?: number;
  bars?: number;
  /** 1 for up, -1 for down. */
  direction?: number;
  /** 2 for a quarter note, 3 for an eighth. */
  durationLog?: number;
  /** The rest are ids of other grobs. This one lists the stems that share a stem's beam. */
  beamed?: number[];
  stem?: number;
  accidental?: number;
  clef?: number;
  from?: number;
  to?: number;
}

export interface Sheet {
  width: number;
  height: number;
  spaceMicrons: number;
}

/** Reads what dump-grobs.ily wrote, turning LilyPond's upward y axis over. */
export function parseGrobs(text: string): { sheet: Sheet; grobs: Grob[] } {
  const [first = '', ...lines] = text.trim().split('\n');
  const grobs = lines.map((line): Grob => {
    const grob = JSON.parse(line) as Grob;
    const pieces = grob.pieces.map((p) => ({ ...p, top: -p.top, bottom: -p.bottom, baseline: -p.baseline }));
    return { ...grob, y: -grob.y, pieces: pieces.toSorted((a, b) => a.left - b.left) };
  });
  return { sheet: JSON.parse(first) as Sheet, grobs };
}

export function centreOf(...pieces: Piece[]): { x: number; y: number } {
  return {
    x: (Math.min(...pieces.map((p) => p.left)) + Math.max(...pieces.map((p) => p.right))) / 2,
    y: (Math.min(...pieces.map((p) => p.top)) + Math.max(...pieces.map((p) => p.bottom))) / 2,
  };
}

export const ACCIDENTALS: Record<string, string> = {
  'accidentals.flat': 'flat',
  'accidentals.natural': 'natural',
  'accidentals.sharp': 'sharp',
  'accidentals.doublesharp': 'double-sharp',
  'accidentals.flatflat': 'double-flat',
};
