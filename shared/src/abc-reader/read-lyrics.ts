import type { Lyric, NoteEvent } from '../score';
import type { VoiceMeasure } from './read-voice';
import type { AbcSource } from './source';
import { toText } from './values';

interface Singable {
  event: NoteEvent;
  bar: number;
}

/**
 * Sets the syllables of the `w:` lines on the notes of one voice. We do this ourselves because
 * abcjs lets a rest use up a `*` or `_`, against the standard, and loses count of the verses.
 */
export function readLyrics(measures: VoiceMeasure[], source: AbcSource): void {
  const byLastLine = new Map<number, Singable[]>();
  measures.forEach(({ events }, bar) => {
    for (const { event, element } of events) {
      if (event.kind !== 'note') continue;
      let line = source.lineAt(element.startChar);
      while (/\\\s*$/.test(source.lines[line]?.text ?? '') && !source.lines[line + 1]?.text.startsWith('w:')) line += 1;
      const notes = byLastLine.get(line) ?? [];
      notes.push({ event, bar });
      byLastLine.set(line, notes);
    }
  });

  const latestByVerse = new Map<number, Lyric>();
  let wordless: Singable[] = [];
  for (const [line, own] of byLastLine) {
    const verses = versesAfter(source, line);
    // Words belong to the line above them, but may also follow a whole tune.
    const isLonger = verses[0] !== undefined && !alignVerse(verses[0].text, own.map(standIn), 1, new Map());
    const notes = isLonger ? [...wordless, ...own] : own;
    if (verses.length > 0) wordless = [];
    else wordless.push(...own);
    verses.forEach(({ text, start }, index) => {
      if (alignVerse(text, notes, index + 1, latestByVerse)) return;
      source.warnings.push(source.problemAt(start, 'There are more syllables than notes, so the last are left out.'));
    });
  }
}

function versesAfter({ lines }: AbcSource, line: number): { text: string; start: number }[] {
  let end = line + 1;
  while (/^(w:|s:|%%)/.test(lines[end]?.text ?? '')) end += 1;
  return lines
    .slice(line + 1, end)
    .flatMap(({ text, start }) => (text.startsWith('w:') ? [{ text: text.slice(2), start }] : []));
}

/** For trying whether a verse fits. */
function standIn({ event, bar }: Singable): Singable {
  return { event: { ...event }, bar };
}

function alignVerse(text: string, notes: Singable[], verse: number, latestByVerse: Map<number, Lyric>): boolean {
  let index = 0;
  let afterSyllable = false;
  for (const [token] of text.replace(/(?<!\\)%.*/, '').matchAll(/(?:\\.|[^-_*|\s\\])+|[-_*|\s]/g)) {
    const latest = latestByVerse.get(verse);
    const isSyllable = !/^[-_*|\s]$/.test(token);
    if (isSyllable) {
      const event = notes[index++]?.event;
      if (!event) return false;
      const lyric = {
        verse,
        text: toText(token.replace(/\\([-_*|%]|~(?![aonAON]))|(?<!\\)~/g, (_, escaped?: string) => escaped ?? ' ')),
      };
      event.lyrics = [...(event.lyrics ?? []), lyric];
      latestByVerse.set(verse, lyric);
    } else if (token === '|') {
      while (index > 0 && index < notes.length && notes[index]?.bar === notes[index - 1]?.bar) index += 1;
    } else if (token.trim() !== '') {
      if (latest && token === '-') latest.hyphen = true;
      if (latest && token === '_') latest.extend = true;
      if (token !== '-' || !afterSyllable) index += 1;
    }
    afterSyllable = isSyllable;
  }
  return true;
}
