import { output } from '@stavelight/shared/runtime';
import { create } from 'zustand';
import { type FileProblem, openTrack } from './open-track';
import type { Track } from './track';

export interface OpenFile {
  id: number;
  name: string;
  /** Absent while it is being read. */
  content?: Track | FileProblem;
}

/** The newest first. They outlast the screen, so a visit to the tuner does not close them. */
export const useOpenFiles = create<{ files: OpenFile[]; lastUsedId?: number }>(() => ({ files: [] }));

let nextId = 0;
/** One file is decoded at a time, since each takes far more memory then than afterwards. */
let queue = Promise.resolve();

export function addFiles(chosen: File[]): void {
  const added = chosen.map((file) => ({ file, id: nextId++ }));
  useOpenFiles.setState(({ files }) => ({
    files: [...added.map(({ file, id }) => ({ id, name: file.name })), ...files],
    lastUsedId: undefined,
  }));
  for (const { file, id } of added) queue = queue.then(() => read(id, file));
}

export function closeFile(id: number): void {
  useOpenFiles.setState(({ files }) => ({ files: files.filter((file) => file.id !== id) }));
}

async function read(id: number, file: File): Promise<void> {
  if (!useOpenFiles.getState().files.some((open) => open.id === id)) return;
  const content = await openTrack(file, output.context().sampleRate);
  useOpenFiles.setState(({ files }) => ({
    files: files.map((open) => (open.id === id ? { ...open, content } : open)),
  }));
}
