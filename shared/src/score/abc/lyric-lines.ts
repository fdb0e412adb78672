import { noteOf, type Piece } from '../engraving/pieces';
import { escapeText } from './syntax';

/** The `w:` lines under one line of a voice. `held` carries the verses whose syllable is still being held. */
export function lyricLines(pieces: Piece[], held: Set<number>): string {
  const sung = pieces.filter(noteOf).map((piece) => (piece.first ? (noteOf(piece)?.lyrics ?? []) : []));
  const verseCount = sung.flat().reduce((most, { verse }) => Math.max(most, verse), Math.max(0, ...held));
  return Array.from({ length: verseCount }, (_, index) => {
    const verse = index + 1;
    const syllables = sung.map((lyrics) => {
      const lyric = lyrics.find((one) => one.verse === verse && one.text.trim() !== '');
      if (!lyric) return held.has(verse) ? '_ ' : '* ';
      if (lyric.extend) held.add(verse);
      else held.delete(verse);
      return escapeText(lyric.text, /[-_*|~]/g).replaceAll(' ', '~') + (lyric.hyphen ? '-' : ' ');
    });
    return `w:${
      syllables
        .join('')
        .replace(/(\* )+$/, '')
        .trim() || '*'
    }\n`;
  }).join('');
}
