import { LIMITS } from '@stavelight/shared/contract';
import { bus, useGuestScan } from '@stavelight/shared/runtime';
import { create } from 'zustand';
import { titleFromFileName } from './checks';
import { type PreparedFile, prepareFile } from './prepare-file';

export interface DraftFile extends PreparedFile {
  key: number;
  preparing: boolean;
}

export interface Draft {
  /** In page order. */
  files: DraftFile[];
  /** Until the user types a title, it follows the first file's name. */
  typedTitle: string | undefined;
  email: string;
  /** The last selection held more files than there was room for. */
  overflowed: boolean;
}

const EMPTY: Draft = { files: [], typedTitle: undefined, email: '', overflowed: false };

/** Outlives the dialog, so that closing it by accident does not cost pages that were just photographed. */
export const useDraft = create<Draft>(() => EMPTY);

let nextKey = 1;

export function draftTitle({ files, typedTitle }: Draft): string {
  return typedTitle ?? titleFromFileName(files[0]?.file.name ?? '');
}

export async function addFiles(chosen: File[]): Promise<void> {
  const { files } = useDraft.getState();
  // Pickers and drops hand files over in no useful order, while "page 2" and "page 10" say where they belong.
  const added = chosen
    .toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
    .slice(0, LIMITS.maxFiles - files.length)
    .map((file) => ({ file, key: nextKey++, preparing: true }));
  useDraft.setState({ files: [...files, ...added], overflowed: added.length < chosen.length });

  // One at a time: a decoded photo can take 200 MB.
  for (const { file, key } of added) {
    const prepared = { ...(await prepareFile(file)), key, preparing: false };
    useDraft.setState((draft) => ({ files: draft.files.map((each) => (each.key === key ? prepared : each)) }));
  }
}

export function replaceFiles(chosen: File[]): Promise<void> {
  useDraft.setState({ files: [] });
  return addFiles(chosen);
}

export function removeFile(key: number): void {
  useDraft.setState(({ files }) => ({ files: files.filter((file) => file.key !== key), overflowed: false }));
}

export function moveFile(from: number, to: number): void {
  const { files } = useDraft.getState();
  const moved = files[from];
  if (moved && files[to]) useDraft.setState({ files: files.toSpliced(from, 1).toSpliced(to, 0, moved) });
}

export function clearDraft(): void {
  useDraft.setState(EMPTY);
}

bus.on('session:ended', clearDraft);
// A guest's draft stays until the code is entered, in case the address was mistyped.
useGuestScan.subscribe(({ guestScan }, before) => before.guestScan && !guestScan && clearDraft());
