import { isApiError, type Sheet, sheetPath } from '@stavelight/shared/contract';
import { onEditSent, waitingEdits } from '@stavelight/shared/offline';
import { flash, flashGeneralFailure } from '@stavelight/shared/runtime';
import { useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { type Draft, type DraftKeeper, keepDraft } from './drafts';
import { type EditorStore, hasChanges } from './editor-store';
import { sendOrQueue } from './send-or-queue';
import { isBroken } from './version';

export type SaveState =
  | { status: 'idle' | 'saving' | 'broken' }
  /** `isKept`: the changes are safe on this device. */
  | { status: 'failed'; error: unknown; isKept: boolean }
  /** The sheet is at `revision` by now. The server has kept the refused changes as a revision of their own. */
  | { status: 'stale'; revision: number };

export interface Saving {
  state: SaveState;
  /** Saves and goes to the viewer. `overRevision` saves on top of a revision that came in between. */
  save: (overRevision?: number) => void;
  /** Goes to the selected bar in the viewer, and forgets the changes. */
  leave: () => void;
  dismiss: () => void;
}

export function useSave(store: EditorStore, sheet: Sheet, resumed: Draft | undefined): Saving {
  const sheetId = sheet.id;
  const navigate = useNavigate();
  const [state, setState] = useState<SaveState>({ status: 'idle' });
  const keeper = useRef<DraftKeeper>(undefined);
  useEffect(() => {
    keeper.current = keepDraft(store, sheetId, resumed);
    return () => {
      keeper.current?.stop();
      keeper.current = undefined;
    };
  }, [store, sheetId, resumed]);

  // An offline save that these changes build on may be sent meanwhile. That is no conflict.
  useEffect(() => {
    const hadWaiting = waitingEdits(sheetId).then((edits) => edits.length > 0);
    return onEditSent(
      (sent) =>
        void hadWaiting.then((had) => {
          if (sent.sheetId !== sheetId || !had) return;
          store.setState(({ base }) => (base.revision === sent.from ? { base: { ...base, revision: sent.to } } : {}));
        }),
    );
  }, [store, sheetId]);

  // A complaint about a broken text ends with the text's mistakes.
  const isComplaining = state.status === 'broken';
  useEffect(() => {
    if (!isComplaining) return undefined;
    return store.subscribe(({ present }) => {
      if ((!present.typed || present.typed.reading) && !isBroken(present)) setState({ status: 'idle' });
    });
  }, [store, isComplaining]);

  async function leave(): Promise<void> {
    await keeper.current?.discard();
    // The musician may have gone elsewhere while a save was on its way.
    const bar = store.getState().present.spot?.address.bar;
    if (keeper.current) await navigate(sheetPath(sheetId) + (bar ? `&bar=${bar}` : ''), { replace: true });
  }

  async function save(overRevision?: number): Promise<void> {
    if (state.status === 'saving') return;
    store.getState().catchUp();
    const { present, base } = store.getState();
    if (!hasChanges(store.getState())) return leave();
    if (isBroken(present)) return setState({ status: 'broken' });

    setState({ status: 'saving' });
    const own = keeper.current;
    const kept = own?.flush();
    try {
      const from = overRevision ?? base.revision;
      const saved = await sendOrQueue(sheet, present, from);
      store.setState({ base: { revision: saved?.revision ?? from, serial: present.serial } });
      await own?.flush();
      if (saved) flash({ tone: 'success', key: 'scanner:editor.saved', durationMs: 3000 });
      // What was changed while the save was on its way is not saved yet.
      return hasChanges(store.getState()) ? setState({ status: 'idle' }) : await leave();
    } catch (error) {
      const revision = isApiError(error, 'stale_revision') ? error.details.revision : undefined;
      if (revision !== undefined) return setState({ status: 'stale', revision });
      if (!keeper.current) flashGeneralFailure();
      return setState({ status: 'failed', error, isKept: (await kept) ?? false });
    }
  }

  return {
    state,
    save: (overRevision) => void save(overRevision),
    leave: () => void leave(),
    dismiss: () => setState({ status: 'idle' }),
  };
}
