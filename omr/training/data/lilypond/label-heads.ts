import { type Label, yesNo } from '../label';
import { mergeSharedHeads } from '../label-notes';
import { ACCIDENTALS, centreOf, type Grob } from './grobs';

const HEADS: Record<string, string> = { 2: 'black', 1: 'half', 0: 'whole', M1: 'breve' };
/** A glyph's name gives the stem's side, the value and, for a shape note, its syllable. */
const HEAD_NAME = /^noteheads\.[sud](M1|[012])(?:double|(?:do|re|mi|fa|sol|la|ti)(?:Thin|Mirror)?)?$/;
const headGlyph = (name: string): string | undefined => HEADS[HEAD_NAME.exec(name)?.[1] ?? ''];
/** LilyPond ends a stem in the middle of its beam; the tips that Verovio gives are at the far edge. */
const INTO_BEAM = 0.15;
/** In staff spaces. A full-size round head is 1.1 high; some shape notes are flatter, but all are 1.3 wide. */
const SMALL_HEAD = { height: 0.95, shapeWidth: 1.1 };

/** Heads and stem tips. */
export function labelHeads(grobs: Grob[]): Label[] {
  const byId = new Map<number | undefined, Grob>(grobs.map((grob) => [grob.id, grob]));
  const tieStarts = new Set(grobs.map((grob) => grob.from));
  const tieEnds = new Set(grobs.map((grob) => grob.to));
  const heads = grobs.filter((grob) => grob.name === 'NoteHead');

  const labels = heads.flatMap((head): Label[] => {
    const printed = head.hidden ? heads.find((other) => standsInFor(other, head)) : head;
    const shape = printed?.pieces.find(({ name }) => headGlyph(name));
    if (!shape) return [];
    const { x } = centreOf(shape);
    const tip = tipOf(byId.get(head.stem));
    const position = head.position ?? 0;
    const ledgers = Math.sign(position) * Math.max(0, Math.floor(Math.abs(position) / 2) - 2);
    const accidentals = byId.get(head.accidental)?.pieces.flatMap(({ name }) => ACCIDENTALS[name] ?? []);
    const isRound = /\d(double)?$/.test(shape.name);
    const small = yesNo(
      isRound ? shape.bottom - shape.top < SMALL_HEAD.height : shape.right - shape.left < SMALL_HEAD.shapeWidth,
    );
    const label: Label = {
      kind: 'head',
      glyph: headGlyph(shape.name) ?? 'black',
      x,
      y: head.y,
      reach: [tip?.y ?? head.y, head.y + position / 2 + (position > 0 ? -2 : 2)],
      up: tip?.glyph === 'up' ? tip.flags : 'none',
      down: tip?.glyph === 'down' ? tip.flags : 'none',
      dots: String(Math.min(2, head.dots ?? 0)),
      accidental: accidentals?.at(-1) ?? 'none',
      small,
      tieOut: yesNo(tieStarts.has(head.id)),
      tieIn: yesNo(tieEnds.has(head.id)),
      flipped: yesNo(tip !== undefined && x > tip.x === (tip.glyph === 'up')),
      onLine: yesNo(position % 2 === 0),
      ledgers: String(Math.max(-5, Math.min(5, ledgers)) || 0),
    };
    return tip ? [label, { ...tip, small }] : [label];
  });
  // This also leaves one tip for all the heads of a chord.
  return mergeSharedHeads(labels, 1);
}

const standsInFor = (printed: Grob, hidden: Grob): boolean =>
  !printed.hidden && Math.abs(printed.x - hidden.x) < 0.6 && Math.abs(printed.y - hidden.y) < 0.1;

function tipOf(stem: Grob | undefined): (Label & { flags: string }) | undefined {
  const [line] = stem?.pieces ?? [];
  if (!stem || !line) return undefined;
  const { beamed } = stem;
  const overshoot = beamed ? INTO_BEAM : 0;
  return {
    kind: 'tip',
    glyph: stem.direction === 1 ? 'up' : 'down',
    x: centreOf(line).x,
    y: stem.direction === 1 ? line.top - overshoot : line.bottom + overshoot,
    flags: String(Math.min(4, Math.max(0, (stem.durationLog ?? 0) - 2))),
    beam: !beamed ? 'none' : beamed[0] === stem.id ? 'begin' : beamed.at(-1) === stem.id ? 'end' : 'continue',
  };
}
