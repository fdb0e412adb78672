import { AbcError, type AbcSource } from './source';

export const MAX_BARS = 10_000;
export const MAX_VOICES = 128;

export const tooManyBars = (offset: number): AbcError => new AbcError(offset, `A score has at most ${MAX_BARS} bars.`);
export const tooManyVoices = (offset: number): AbcError =>
  new AbcError(offset, `A score has at most ${MAX_VOICES} voices.`);

/** Field lines, comments, quoted text, decorations, inline fields and grace notes. */
const NOT_NOTES = /^[A-Za-z+]:.*|%.*|"[^"\n]*"|![^!\n]*!|\[[A-Za-z]:[^[\]\n]*\]|\{[^{}\n]*\}/gm;

/**
 * Refuses a text that is plainly past a limit, which abcjs would take up to a minute to parse. It may count too few
 * bars, so the reader counts again.
 */
export function checkSize(source: AbcSource): void {
  const notes = source.music.replace(NOT_NOTES, (found) => ' '.repeat(found.length));
  const barsByVoice = new Map<string, number>();
  for (const { 0: bar, index } of notes.matchAll(/[^|\n]+/g)) {
    const end = index + bar.length;
    if (notes[end] !== '|' || !/[a-gxz]/i.test(bar)) continue;
    const voice = source.voiceAt(end);
    const bars = (barsByVoice.get(voice) ?? 0) + 1;
    if (bars > MAX_BARS) throw tooManyBars(index);
    if (barsByVoice.set(voice, bars).size > MAX_VOICES) throw tooManyVoices(index);
  }
}
