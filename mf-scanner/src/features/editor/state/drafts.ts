import { drafts, takeRefusedEdits } from '@stavelight/shared/offline';
import { del, get, keys, set } from 'idb-keyval';
import { type EditorState, type EditorStore, hasChanges } from './editor-store';
import { type Content, toContent } from './version';

/** Changes that the server does not have yet. They are in IndexedDB, since a long score would fill `localStorage`. */
export interface Draft {
  version: typeof DRAFT_VERSION;
  /** `SHEET TIME RANDOM`. Each opening of the editor has its own, so that two tabs never write over each other. */
  key: string;
  baseRevision: number;
  changedAtMs: number;
  content: Content;
}

export interface DraftKeeper {
  /** Writes or removes the draft now. False means that the browser would not store it. */
  flush(): Promise<boolean>;
  /** Removes it and keeps no more. */
  discard(): Promise<void>;
  stop(): void;
}

const DRAFT_VERSION = 1;
/** Long enough for the edit to be drawn first. */
const WRITE_DELAY_MS = 250;

/** The latest that this browser has for a sheet. Where storage is blocked there is none. */
export async function findDraft(sheetId: string): Promise<Draft | undefined> {
  try {
    // An offline save that the server refused is unsaved work again. The last one holds all before it.
    await takeRefusedEdits(sheetId, async ({ baseRevision, savedAtMs: changedAtMs, shown }) => {
      const key = `${sheetId} refused`;
      await set(
        key,
        { version: DRAFT_VERSION, key, baseRevision, changedAtMs, content: toContent(shown) } satisfies Draft,
        drafts,
      );
    });
    const own = (await keys<string>(drafts)).filter((key) => key.startsWith(`${sheetId} `));
    const found = await Promise.all(own.map((key) => get<Draft>(key, drafts)));
    return found
      .filter((draft): draft is Draft => draft?.version === DRAFT_VERSION)
      .sort((a, b) => b.changedAtMs - a.changedAtMs)[0];
  } catch {
    return undefined;
  }
}

/** Keeps the editor's unsaved changes on this device, and warns before the page closes if it could not. */
export function keepDraft(store: EditorStore, sheetId: string, resumed: Draft | undefined): DraftKeeper {
  const key = `${sheetId} ${Date.now()} ${Math.random()}`;
  const listeners = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let keptSerial = resumed ? store.getState().present.serial : undefined;
  let replacedKey = resumed?.key;
  let isDiscarded = false;

  async function flush(): Promise<boolean> {
    clearTimeout(timer);
    const state = store.getState();
    try {
      await (hasChanges(state) && !isDiscarded ? set(key, toDraft(key, state), drafts) : del(key, drafts));
      keptSerial = state.present.serial;
      if (replacedKey) await removeUnlessChanged(replacedKey, resumed?.changedAtMs);
      replacedKey = undefined;
      return true;
    } catch {
      return false;
    }
  }

  const unsubscribe = store.subscribe((state, before) => {
    if (state.present.serial === before.present.serial && state.base === before.base) return;
    clearTimeout(timer);
    timer = setTimeout(flush, WRITE_DELAY_MS);
  });
  const isAtRisk = (): boolean =>
    !isDiscarded && hasChanges(store.getState()) && keptSerial !== store.getState().present.serial;
  const { signal } = listeners;
  document.addEventListener('visibilitychange', () => isAtRisk() && void flush(), { signal });
  addEventListener(
    'beforeunload',
    (event) => {
      if (!isAtRisk()) return;
      void flush();
      event.preventDefault();
    },
    { signal },
  );

  return {
    flush,
    async discard() {
      isDiscarded = true;
      await flush();
    },
    stop() {
      unsubscribe();
      listeners.abort();
      void flush();
    },
  };
}

/** The tab that wrote a resumed draft may still be open, and may have gone on. */
async function removeUnlessChanged(key: string, changedAtMs: number | undefined): Promise<void> {
  if ((await get<Draft>(key, drafts))?.changedAtMs === changedAtMs) await del(key, drafts);
}

function toDraft(key: string, { present: { score, typed, lastTyped }, base }: EditorState): Draft {
  const content = { score, lastTyped, ...(typed && { typed: { text: typed.text, over: typed.over } }) };
  return { version: DRAFT_VERSION, key, baseRevision: base.revision, changedAtMs: Date.now(), content };
}
