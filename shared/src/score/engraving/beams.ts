import { metreLength } from '../duration';
import { add, type Fraction, fraction, subtract, toNumber, ZERO } from '../fraction';
import type { Metre } from '../model';
import type { ResolvedBar } from '../resolve';
import { noteOf, type Piece } from './pieces';

/** Runs of two or more pieces under one beam: by the voice's hints if it has any, else by the beat. */
export function beamGroups(pieces: Piece[], { bar, metre, length }: ResolvedBar): Piece[][] {
  const hinted = pieces.some((piece) => noteOf(piece)?.beam !== undefined);
  // An upbeat is the end of a bar, so its beats count back from the bar line.
  const offset = bar.partial ? subtract(metreLength(metre), length) : ZERO;
  const beatOf = ({ onset }: Piece): number =>
    Math.floor(toNumber(add(onset, offset)) / toNumber(beamBeat(metre)) + 1e-9);
  const joins = (before: Piece, piece: Piece): boolean => {
    if (hinted) return ['continue', 'end'].includes(noteOf(piece)?.beam ?? '') && piece.first;
    return before.bracket === piece.bracket && (piece.bracket !== undefined || beatOf(before) === beatOf(piece));
  };

  const groups: Piece[][] = [];
  pieces.forEach((piece, index) => {
    if (!noteOf(piece) || flagCount(piece.written) === 0) return;
    const group = groups.at(-1);
    const before = group?.at(-1);
    if (group && before && before === pieces[index - 1] && joins(before, piece)) group.push(piece);
    else groups.push([piece]);
  });
  return groups.filter((group) => group.length > 1);
}

/** 1 for an eighth, 2 for a sixteenth, dotted or not. */
export function flagCount(written: Fraction): number {
  return Math.max(0, -Math.floor(Math.log2(toNumber(written))) - 2);
}

function beamBeat({ beats, beatType }: Metre): Fraction {
  if (beatType < 8) return fraction(1, beatType);
  return fraction(beats % 3 === 0 ? 3 : 2, beatType);
}
