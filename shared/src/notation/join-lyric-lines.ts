import { toNumber } from '../score';
import type { DrawnPiece } from './correct-tune';

/**
 * abcjs gives each voice of a staff its own lines of words. In a hymn the voices share one text, and a syllable
 * hangs on whichever has a note there, so the lines are joined unless two voices have words at the same moment.
 */
export function joinLyricLines(pieces: DrawnPiece[]): void {
  for (const staff of new Set(pieces.map((piece) => piece.staff))) {
    const sung = pieces.filter((piece) => piece.staff === staff && piece.element.lyric);
    const moments = new Set(sung.map(({ token }) => `${token.bar} ${toNumber(token.piece.onset)}`));
    if (moments.size < sung.length) continue;
    const texts = sung.flatMap(({ element }) => element.abselem?.elemset?.[0]?.querySelector('.abcjs-lyric') ?? []);
    const top = Math.min(...texts.map((text) => Number(text.getAttribute('y'))));
    for (const text of texts) text.setAttribute('y', String(top));
  }
}
