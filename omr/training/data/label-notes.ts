import { ACCIDENTAL_GLYPHS, glyphsOf, type Label, type StaffLines, yesNo } from './label';
import type { GlyphBox } from './restyle-glyphs';
import { findAll, type SvgNode, segmentsOf } from './svg-tree';

const HEAD_GLYPHS: Record<string, string> = {
  E0A4: 'black',
  E0A3: 'half',
  E0A2: 'whole',
  E0A0: 'breve',
  E0A1: 'breve',
  E0FA: 'black',
};

export interface NoteContext {
  boxes: Map<string, GlyphBox>;
  staves: Map<string, StaffLines>;
  tieStarts: Set<string>;
  tieEnds: Set<string>;
}

/** Heads and stem tips of one staff of one measure. */
export function labelNotes(staff: SvgNode, context: NoteContext): Label[] {
  const beamPlaces = new Map<SvgNode, string>();
  const visitBeams = (node: SvgNode): void => {
    for (const beam of findAll(node, 'beam')) {
      const members = findAll(beam, 'note', 'chord').filter((member) => !member.get('data-grace') || isAllGrace(beam));
      members.forEach((member, index) =>
        beamPlaces.set(member, index === 0 ? 'begin' : index === members.length - 1 ? 'end' : 'continue'),
      );
      visitBeams(beam);
    }
  };
  visitBeams(staff);
  return findAll(staff, 'note', 'chord').flatMap((event) =>
    labelEvent(event, staff, beamPlaces.get(event) ?? 'none', context),
  );
}

const isAllGrace = (beam: SvgNode): boolean =>
  findAll(beam, 'note', 'chord').every((member) => member.get('data-grace'));

function labelEvent(event: SvgNode, home: SvgNode, beam: string, context: NoteContext): Label[] {
  const stem = findAll(event, 'stem')
    .flatMap(segmentsOf)
    .find((line) => line.y !== line.toY);
  const direction = stem && (stem.toY < stem.y ? 'up' : 'down');
  const flags = String(Math.min(4, Math.max(0, Math.log2(Number(event.get('data-dur')) || 1) - 2)));

  const heads = (event.role === 'chord' ? findAll(event, 'note') : [event]).flatMap((note): Label[] => {
    const [head] = findAll(note, 'notehead')
      .flatMap((node) => glyphsOf(node, context.boxes))
      .filter(({ code }) => code in HEAD_GLYPHS);
    const staff = context.staves.get(note.get('data-staff') ?? event.get('data-staff') ?? home.get('data-n') ?? '');
    if (!head || !staff) return [];
    const position = 8 - Math.round((2 * (head.baseline - staff.top)) / staff.space);
    const ledgers = position < 0 ? -Math.floor(-position / 2) : Math.max(0, Math.floor((position - 8) / 2));
    const accidentals = findAll(note, 'accid').flatMap((node) => glyphsOf(node, context.boxes));
    const id = `#${note.get('id')}`;
    return [
      {
        kind: 'head',
        glyph: HEAD_GLYPHS[head.code] ?? 'black',
        x: head.x,
        y: head.baseline,
        reach: [stem?.toY ?? head.baseline, staff.top + (position > 4 ? 0 : 4 * staff.space)],
        up: direction === 'up' ? flags : 'none',
        down: direction === 'down' ? flags : 'none',
        dots: String(Math.min(2, Number(note.get('data-dots') ?? event.get('data-dots') ?? 0))),
        accidental: accidentals.flatMap(({ code }) => ACCIDENTAL_GLYPHS[code] ?? []).at(-1) ?? 'none',
        // A full-size glyph has 250 font units to the staff space.
        small: yesNo(head.scale * 250 < 0.9 * staff.space),
        tieOut: yesNo(context.tieStarts.has(id)),
        tieIn: yesNo(context.tieEnds.has(id)),
        flipped: yesNo(stem !== undefined && head.x > stem.x === (direction === 'up')),
        onLine: yesNo(position % 2 === 0),
        ledgers: String(Math.max(-5, Math.min(5, ledgers)) || 0),
      },
    ];
  });
  const [first] = heads;
  if (!stem || !direction || !first) return heads;
  const tip: Label = { kind: 'tip', glyph: direction, x: stem.x, y: stem.toY, flags, small: first.small ?? 'no' };
  // A beam across staves or bar lines is drawn apart from its notes, so their places in it are unknown.
  const isSpanned = beam === 'none' && flags !== '0' && findAll(event, 'flag').length === 0;
  return [...heads, isSpanned ? tip : { ...tip, beam }];
}

/** Two voices on one head become one label with both stems. */
export function mergeSharedHeads(labels: Label[], space: number): Label[] {
  const merged: Label[] = [];
  for (const label of labels) {
    const twin = merged.find(
      (other) => other.kind === label.kind && Math.hypot(other.x - label.x, other.y - label.y) < 0.3 * space,
    );
    if (!twin) merged.push(label);
    else if (label.kind === 'head') {
      for (const attribute of ['up', 'down', 'dots', 'accidental', 'tieOut', 'tieIn'] as const) {
        const isUnset = twin[attribute] === (attribute === 'dots' ? '0' : attribute.startsWith('tie') ? 'no' : 'none');
        if (isUnset && label[attribute]) twin[attribute] = label[attribute];
      }
      if (label.glyph === 'black') twin.glyph = 'black';
      twin.reach = [...(twin.reach ?? []), ...(label.reach ?? [])];
    }
  }
  return merged;
}
