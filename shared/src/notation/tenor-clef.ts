import type { Tune } from '../abc-reader/tune';
import type { Engraved } from './correct-tune';
import { addSvg } from './svg';

const EIGHT = { 'font-family': 'serif', 'font-size': 12, 'font-weight': 700, 'text-anchor': 'middle' };
const BELOW_CLEF = 8;

/**
 * abcjs starts the words below the 8 of a tenor's clef, where they lie nearer to the next staff than to their own.
 * So it is given plain treble clefs. Returns the function that adds each 8 once the system has been drawn.
 */
export function detachEights({ lines }: Tune): () => void {
  const clefs = lines.flatMap(({ staff = [] }) => staff.flatMap(({ clef }) => (clef?.type === 'treble-8' ? clef : [])));
  for (const clef of clefs) clef.type = 'treble';
  return () => {
    for (const clef of clefs) {
      const group = (clef as Engraved).abselem?.elemset?.[0];
      if (!(group instanceof SVGGraphicsElement)) continue;
      const { x, y, width, height } = group.getBBox();
      addSvg(group, 'text', { ...EIGHT, x: x + width / 2, y: y + height + BELOW_CLEF, stroke: 'none' }, '8');
    }
  };
}
