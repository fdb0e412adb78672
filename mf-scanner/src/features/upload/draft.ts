import { LIMITS, uploadFormat } from '@stavelight/shared/contract';
import { bus, useGuestScan } from '@stavelight/shared/runtime';
import { create } from 'zustand';
import { isDeviceName, isScoreFile, titleFromFileName } from './checks';
import { type PreparedFile, prepareFile } from './prepare-file';

export interface DraftFile extends PreparedFile {
  key: number;
  preparing: boolean;
  /** Quarter turns clockwise, by page number. A picture is its own page 1. */
  turns: Record<number, number>;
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

/** After so long, a PDF whose reader is still being fetched may be sent without a preview. */
const PDF_PATIENCE_MS = 15_000;

let nextKey = 1;

export function draftTitle({ files, typedTitle }: Draft): string {
  return typedTitle ?? titleFromFileName(files[0]?.file.name ?? '');
}

/** Whether the title that is printed in the music is likely to be better than the one from the file's name. */
export function isTitleProvisional({ files: [first], typedTitle }: Draft): boolean {
  return typedTitle === undefined && first !== undefined && (isScoreFile(first) || isDeviceName(first.file.name));
}

export function isImport({ files }: Draft): boolean {
  return files.length > 0 && files.every(isScoreFile);
}

export async function addFiles(chosen: File[]): Promise<void> {
  const { files } = useDraft.getState();
  // Pickers and drops hand files over in no useful order, while "page 2" and "page 10" say where they belong.
  const added = chosen
    .toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
    .slice(0, LIMITS.maxFiles - files.length)
    .map((file) => ({ file, key: nextKey++, preparing: true, turns: {} }));
  useDraft.setState({ files: [...files, ...added], overflowed: added.length < chosen.length });

  // One at a time: a decoded photo can take 200 MB.
  for (const { file, key } of added) {
    if (uploadFormat(file) === 'pdf') setTimeout(() => updateFile(key, { preparing: false }), PDF_PATIENCE_MS);
    const prepared = await prepareFile(file);
    if (!updateFile(key, { ...prepared, preparing: false })) prepared.pdf?.dispose();
  }
}

/** False if the file has been removed meanwhile. */
export function updateFile(key: number, changes: Partial<DraftFile>): boolean {
  const { files } = useDraft.getState();
  useDraft.setState({ files: files.map((file) => (file.key === key ? { ...file, ...changes } : file)) });
  return files.some((file) => file.key === key);
}

export function turnPage({ key, turns }: DraftFile, number: number): void {
  updateFile(key, { turns: { ...turns, [number]: ((turns[number] ?? 0) + 1) % 4 } });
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

useDraft.subscribe(({ files }, before) => {
  for (const { pdf } of before.files) if (!files.some((file) => file.pdf === pdf)) pdf?.dispose();
});
bus.on('session:ended', clearDraft);
// A guest's draft stays until the code is entered, in case the address was mistyped.
useGuestScan.subscribe(({ guestScan }, before) => before.guestScan && !guestScan && clearDraft());
