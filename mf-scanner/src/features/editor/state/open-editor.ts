import { firstSpotIn, type Score, type Spot } from '@stavelight/shared/score';
import type { Draft } from './drafts';
import { createEditorStore, type EditorStore } from './editor-store';
import { type Content, textOf, toContent } from './version';

interface Opened {
  store: EditorStore;
  /** A draft was taken up. It is one step of the history, so undo shows the saved sheet. */
  isResumed: boolean;
}

export function openEditor(
  sheet: { score: Score; abc_notation: string | null; revision: number | null },
  draft: Draft | undefined,
  startBar: number | undefined,
): Opened {
  const saved = toContent(sheet);
  // A draft that equals the sheet was saved, and the answer never arrived.
  const resumed = draft && !isSame(draft.content, saved) ? draft : undefined;
  const store = createEditorStore(saved, resumed?.baseRevision ?? sheet.revision ?? 1);
  if (resumed) {
    store.getState().load(resumed.content);
    store.getState().read();
  }
  const { present, select } = store.getState();
  if (startBar !== undefined) select(doubtedSpot(present.score, startBar));
  return { store, isResumed: resumed !== undefined };
}

/** The start of a bar, on the staff of its greatest doubt, or else on the given one. */
export function doubtedSpot(score: Score, bar: number, staff = { part: 0, staff: 0 }): Spot {
  const [doubt] = (score.bars[bar]?.doubts ?? []).toSorted((a, b) => a.confidence - b.confidence);
  const part = doubt?.part ?? staff.part;
  return firstSpotIn(score, { bar, part, staff: doubt?.staff ?? (part === staff.part ? staff.staff : 0) });
}

function isSame(draft: Content, saved: Content): boolean {
  const doubts = ({ score }: Content): string => JSON.stringify(score.bars.map((bar) => bar.doubts ?? []));
  return textOf(draft).text === textOf(saved).text && doubts(draft) === doubts(saved);
}
