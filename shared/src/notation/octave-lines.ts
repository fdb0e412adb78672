import { OTTAVA_NAMES } from '../score/abc/syntax';
import { noteOf } from '../score/engraving/pieces';
import type { DrawnPiece } from './correct-tune';
import { addSvg } from './svg';

const HOOK = 5;
const GAP = 3;

/** abcjs has no octave lines. It has placed each one's label as text; this adds the dashes that follow. */
export function drawOctaveLines(pieces: DrawnPiece[]): void {
  const notes = pieces.filter(({ token }) => noteOf(token.piece));
  const octavesOf = (piece: DrawnPiece | undefined): number => (piece && noteOf(piece.token.piece)?.ottava) ?? 0;
  const voiceOf = ({ staff, token }: DrawnPiece): string => `${staff} ${token.piece.source?.address.voice}`;
  notes.forEach((first, index) => {
    const octaves = octavesOf(first);
    const texts = octaves === 0 ? [] : (first.element.abselem?.elemset?.[0]?.querySelectorAll('text') ?? []);
    const label = [...texts].find((text) => text.textContent === OTTAVA_NAMES.get(octaves));
    if (!label) return;
    const after = notes.findIndex(
      (other, i) => i > index && (octavesOf(other) !== octaves || voiceOf(other) !== voiceOf(first)),
    );
    const last = notes.at(after < 0 ? -1 : after - 1)?.element.abselem;
    const box = label.getBBox();
    const [from, to] = [box.x + box.width + GAP, (last?.x ?? 0) + (last?.w ?? 0) + GAP];
    if (to <= from) return;
    addSvg(label.ownerSVGElement, 'path', {
      d: `M${to} ${box.y + box.height / 2 + Math.sign(octaves) * HOOK}v${-Math.sign(octaves) * HOOK}H${from}`,
      fill: 'none',
      stroke: 'currentColor',
      'stroke-width': '0.8',
      'stroke-dasharray': `${HOOK} ${GAP}`,
    });
  });
}
