import type { Lyric, Score, ScoreEvent } from '../model';
import { changeEvent, withFields } from './change';
import { type Edited, isPrinted, placedAt, type Spot } from './spot';

/** Sets a note's syllable in one verse. An empty text removes it. */
export function setSyllable(score: Score, spot: Spot, { verse, text, hyphen, extend }: Lyric): Edited {
  const trimmed = oneLine(text);
  return changeMarks(score, spot, (event) => {
    if (event.kind !== 'note') return event;
    const others = event.lyrics?.filter((lyric) => lyric.verse !== verse) ?? [];
    const own = trimmed ? [withFields<Lyric>({ verse, text: trimmed }, { hyphen, extend })] : [];
    return withFields(event, { lyrics: [...others, ...own].sort((a, b) => a.verse - b.verse) });
  });
}

/** An empty text removes it. */
export function setChordSymbol(score: Score, spot: Spot, text: string): Edited {
  return changeMarks(score, spot, (event) => withFields(event, { chordSymbol: oneLine(text) || undefined }));
}

export function toggleFermata(score: Score, spot: Spot): Edited {
  return changeMarks(score, spot, (event) => withFields(event, { fermata: !event.fermata }));
}

function changeMarks(score: Score, spot: Spot, change: (event: ScoreEvent) => ScoreEvent): Edited {
  const placed = placedAt(score, spot.address);
  const isSame = !placed || !isPrinted(placed) || JSON.stringify(change(placed.event)) === JSON.stringify(placed.event);
  return { score: isSame ? score : changeEvent(score, spot.address, change), spot };
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
