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
  for (const [line, notes] of byLastLine) {
    let verse = 0;
    for (let next = source.lines[++verse + line]; next?.text.startsWith('w:'); next = source.lines[++verse + line]) {
      const fits = alignVerse(next.text.slice(2), notes, verse, latestByVerse);
      if (!fits)
        source.warnings.push(
          source.problemAt(next.start, 'There are more syllables than notes, so the last are left out.'),
        );
    }
  }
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
      const lyric = { verse, text: toText(token.replace(/\\([-_*|~%])|~/g, (_, escaped?: string) => escaped ?? ' ')) };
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
