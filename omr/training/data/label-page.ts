import type { Kind } from '../../src/model/vocabulary';
import { ACCIDENTAL_GLYPHS, glyphsOf, type Label, type StaffLines } from './label';
import { labelNotes, mergeSharedHeads } from './label-notes';
import type { GlyphBox } from './restyle-glyphs';
import { findAll, type SvgNode, segmentsOf } from './svg-tree';

const figures = (prefix: string, digits: string): Record<string, string> =>
  Object.fromEntries(digits.split('').map((d) => [prefix + d, d]));

const RESTS = {
  E4E2: 'breve',
  E4E3: 'whole',
  E4F4: 'whole',
  E4E4: 'half',
  E4F5: 'half',
  E4E5: 'quarter',
  E4E6: '8th',
  E4E7: '16th',
  E4E8: '32nd',
  E4E9: '64th',
};
const CLEFS = {
  E050: 'G',
  E07A: 'G',
  E052: 'G8vb',
  E053: 'G8va',
  E062: 'F',
  E07C: 'F',
  E064: 'F8vb',
  E05C: 'C',
  E07B: 'C',
  E069: 'percussion',
};
const MARKS = {
  ...{ E4C0: 'fermata', E4C1: 'fermata', E047: 'segno', E048: 'coda', E4A2: 'staccato', E4A3: 'staccato' },
  ...{
    E4A0: 'accent',
    E4A1: 'accent',
    E4A4: 'tenuto',
    E4A5: 'tenuto',
    E510: 'ottava',
    E511: 'ottava',
    E512: 'ottava',
    E51C: 'ottava',
  },
  ...{ E52B: 'pp', E520: 'p', E52C: 'mp', E52D: 'mf', E522: 'f', E52F: 'ff' },
};

/** Signs that are one glyph: where Verovio draws them, what they are, and whether their height is a pitch. */
const SIGNS: { roles: string[]; kind: Kind; glyphs: Record<string, string>; atBaseline?: true; inKey?: string }[] = [
  { roles: ['clef'], kind: 'clef', glyphs: CLEFS, atBaseline: true },
  { roles: ['keySig'], kind: 'accidental', glyphs: ACCIDENTAL_GLYPHS, atBaseline: true, inKey: 'yes' },
  { roles: ['accid'], kind: 'accidental', glyphs: ACCIDENTAL_GLYPHS, atBaseline: true, inKey: 'no' },
  {
    roles: ['meterSig', 'multiRestNum'],
    kind: 'digit',
    glyphs: { ...figures('E08', '0123456789'), E08A: 'common', E08B: 'cut' },
  },
  { roles: ['tupletNum'], kind: 'tuplet', glyphs: figures('E88', '2345679') },
  { roles: ['fermata', 'repeatMark', 'artic', 'octave', 'dynam'], kind: 'mark', glyphs: MARKS },
];

/** Every symbol and staff on a Verovio page, in the coordinates of its drawing. */
export function labelPage(page: SvgNode, boxes: Map<string, GlyphBox>): { labels: Label[]; staves: StaffLines[] } {
  const ties = findAll(page, 'tie').filter((tie) => tie.children.length > 0);
  const tieStarts = new Set(ties.flatMap((tie) => tie.get('data-startid') ?? []));
  const tieEnds = new Set(ties.flatMap((tie) => tie.get('data-endid') ?? []));
  const labels = [...labelSigns(page, boxes), ...labelRests(page, boxes), ...labelDots(page), ...labelEndings(page)];
  const pageStaves: StaffLines[] = [];

  for (const system of findAll(page, 'system')) {
    const systemStaves = new Map<string, StaffLines>();
    for (const measure of findAll(system, 'measure')) {
      const nodes = findAll(measure, 'staff');
      const staves = new Map(nodes.map((node) => [node.get('data-n') ?? '', linesOf(node)]));
      for (const [n, lines] of staves) systemStaves.set(n, { ...lines, left: systemStaves.get(n)?.left ?? lines.left });
      labels.push(...nodes.flatMap((node) => labelNotes(node, { boxes, staves, tieStarts, tieEnds })));
      for (const node of nodes.filter((staff) => findAll(staff, 'multiRest').length > 0)) {
        const lines = linesOf(node);
        const [count] = findAll(node, 'multiRestNum').map((figure) => glyphsOf(figure, boxes));
        const x = count?.length ? count.reduce((sum, digit) => sum + digit.x, 0) / count.length : undefined;
        if (x !== undefined)
          labels.push({ kind: 'rest', glyph: 'multi', x, y: lines.top + 2 * lines.space, dots: '0' });
      }
    }
    for (const lines of systemStaves.values()) labels.push(...labelBarlines(system, lines, boxes));
    pageStaves.push(...systemStaves.values());
  }
  return { labels: mergeSharedHeads(labels, pageStaves[0]?.space ?? 0), staves: pageStaves };
}

function linesOf(staff: SvgNode): StaffLines {
  const lines = segmentsOf(staff);
  const [first, second] = lines;
  if (!first || !second || lines.length !== 5) throw new Error('a staff does not have five lines');
  return { left: first.x, right: first.toX, top: first.y, space: second.y - first.y };
}

function labelSigns(page: SvgNode, boxes: Map<string, GlyphBox>): Label[] {
  return SIGNS.flatMap(({ roles, kind, glyphs, atBaseline, inKey }) =>
    findAll(page, ...roles)
      .flatMap((node) => glyphsOf(node, boxes))
      .flatMap(({ code, x, y, baseline }) => {
        const glyph = glyphs[code];
        return glyph ? [{ kind, glyph, x, y: atBaseline ? baseline : y, ...(inKey && { inKey }) }] : [];
      }),
  );
}

function labelRests(page: SvgNode, boxes: Map<string, GlyphBox>): Label[] {
  const glyphs: Record<string, string> = RESTS;
  return findAll(page, 'rest', 'mRest').flatMap((rest) =>
    glyphsOf(rest, boxes).flatMap(({ code, x, y }): Label[] => {
      const glyph = glyphs[code];
      return glyph ? [{ kind: 'rest', glyph, x, y, dots: String(Math.min(2, findAll(rest, 'ellipse').length)) }] : [];
    }),
  );
}

function labelDots(page: SvgNode): Label[] {
  return findAll(page, 'dots')
    .flatMap((dots) => findAll(dots, 'ellipse'))
    .map((dot) => ({ kind: 'dot', glyph: 'dot', x: Number(dot.get('cx')), y: Number(dot.get('cy')) }));
}

function labelEndings(page: SvgNode): Label[] {
  return findAll(page, 'voltaBracket').flatMap((bracket): Label[] => {
    const [line] = segmentsOf(bracket);
    const glyph = /^[123]/.exec(bracket.text())?.[0];
    return line && glyph ? [{ kind: 'ending', glyph, x: line.x, y: line.y }] : [];
  });
}

/** Strokes close together are one bar line, even when two measures each drew half of it. */
function labelBarlines(system: SvgNode, staff: StaffLines, boxes: Map<string, GlyphBox>): Label[] {
  const middle = staff.top + 2 * staff.space;
  const groups = findAll(system, 'barLine');
  const strokes = groups
    .flatMap(segmentsOf)
    .filter(
      (line) => Math.min(line.y, line.toY) < middle - staff.space && Math.max(line.y, line.toY) > middle + staff.space,
    )
    .toSorted((a, b) => a.x - b.x);
  const dots = groups
    .flatMap((group) => glyphsOf(group, boxes))
    .filter((dot) => Math.abs(dot.y - middle) < staff.space);

  const clusters: { left: number; right: number; isThick: boolean }[] = [];
  for (const { x, width } of strokes) {
    const last = clusters.at(-1);
    const isThick = width > 0.3 * staff.space;
    if (last && x - last.right < 1.5 * staff.space) Object.assign(last, { right: x, isThick: last.isThick || isThick });
    else clusters.push({ left: x, right: x, isThick });
  }
  return clusters.map(({ left, right, isThick }) => {
    const ends = dots.some((dot) => dot.x < left && dot.x > left - 1.5 * staff.space);
    const starts = dots.some((dot) => dot.x > right && dot.x < right + 1.5 * staff.space);
    const plain = isThick ? 'final' : right - left > 0.2 * staff.space ? 'double' : 'single';
    const glyph = ends && starts ? 'repeat-both' : ends ? 'repeat-end' : starts ? 'repeat-start' : plain;
    return { kind: 'barline', glyph, x: (left + right) / 2, y: middle };
  });
}
