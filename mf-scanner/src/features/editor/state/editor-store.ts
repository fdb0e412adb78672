import { previewBar } from '@stavelight/shared/abc-reader';
import type { UpdateSheetRequest } from '@stavelight/shared/contract';
import { type Edited, nearestSpot, type Score, type Spot } from '@stavelight/shared/score';
import { createStore, type StoreApi } from 'zustand';
import { type Content, isBroken, readTyped, type TextRead, textOf, type Version } from './version';

export interface EditorState {
  past: Version[];
  present: Version;
  future: Version[];
  /** The revision that the changes build on, and the step that equals it. */
  base: { revision: number; serial: number };
  select: (spot: Spot) => void;
  /** A correction by pointing. It is refused while a typed text is broken, since it would replace that text. */
  edit: (change: (score: Score, spot: Spot) => Edited | Score) => 'changed' | 'same' | 'refused';
  /** Keys that follow one another quickly make one step. */
  type: (text: string, nowMs: number) => void;
  /** Reads a typed or stored text, for its score, its problems and the places of its notes. A worker may have `done` it. */
  read: (done?: TextRead) => void;
  /** Reads only a text that was typed just now. A stored one is known to match its score. */
  catchUp: () => void;
  /** An earlier revision or a draft, as one more step. */
  load: (content: Content) => void;
  undo: () => void;
  redo: () => void;
}

export type EditorStore = StoreApi<EditorState>;

const MAX_STEPS = 200;
const TYPING_PAUSE_MS = 800;
export const FIRST_SPOT: Spot = { address: { part: 0, staff: 0, bar: 0, voice: 0, event: 0 }, note: Infinity };

/** One undo history for typing and pointing alike. */
export function createEditorStore(saved: Content, revision: number): EditorStore {
  let lastSerial = 0;
  let typing: { serial: number; atMs: number } | undefined;

  return createStore<EditorState>((set, get) => {
    function push(content: Content): void {
      const { past, present } = get();
      set({ past: [...past.slice(1 - MAX_STEPS), present], present: { ...content, serial: ++lastSerial }, future: [] });
    }

    return {
      past: [],
      present: { ...saved, serial: 0 },
      future: [],
      base: { revision, serial: 0 },

      select: (spot) => set(({ present }) => ({ present: { ...present, spot: nearestSpot(present.score, spot) } })),

      edit(change) {
        get().catchUp();
        const { present } = get();
        if (isBroken(present)) return 'refused';
        const spot = present.spot ?? nearestSpot(present.score, FIRST_SPOT);
        const result = change(present.score, spot);
        const edited = 'spot' in result ? result : { score: result, spot: present.spot && nearestSpot(result, spot) };
        if (edited.score === present.score) return 'same';
        push({ ...edited, lastTyped: present.typed?.text ?? present.lastTyped });
        return 'changed';
      },

      type(text, nowMs) {
        const { present } = get();
        const { score, spot, typed, serial } = present;
        const known = typed?.known ?? { ...textOf(present), score };
        const content = {
          score: previewBar(known, text) ?? score,
          spot,
          typed: { text, known, over: typed?.over ?? score },
        };
        const goesOn =
          typing?.serial === serial && nowMs - typing.atMs < TYPING_PAUSE_MS && serial !== get().base.serial;
        if (goesOn) set({ present: { ...content, serial: ++lastSerial }, future: [] });
        else push(content);
        typing = { serial: lastSerial, atMs: nowMs };
      },

      read(done) {
        const present = readTyped(get().present, done);
        if (present === get().present) return;
        set({ present: { ...present, spot: present.spot && nearestSpot(present.score, present.spot) } });
      },

      catchUp() {
        if (get().present.typed?.known) get().read();
      },

      load(content) {
        const { spot } = get().present;
        push({ ...content, spot: spot && nearestSpot(content.score, spot) });
      },

      undo() {
        const { past, present, future } = get();
        const previous = past.at(-1);
        if (previous) set({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
      },

      redo() {
        const { past, present, future } = get();
        if (future[0]) set({ past: [...past, present], present: future[0], future: future.slice(1) });
      },
    };
  });
}

export function hasChanges({ present, base }: EditorState): boolean {
  return present.serial !== base.serial;
}

export function toRequest(version: Version, baseRevision: number): UpdateSheetRequest {
  const { score, typed, lastTyped } = version;
  const text = typed || lastTyped !== undefined ? { abc_notation: textOf(version).text } : {};
  return { base_revision: baseRevision, score: typed?.over ?? score, ...text };
}
