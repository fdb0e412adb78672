import { access, constants, mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { ScanError } from '../scan-error';
import { cannotOpen, checkFileCount, checkFileSize } from '../stages/load/refusals';
import type { InputFile } from '../stages/load/types';

const PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'part of its path is not a folder',
};

/** Sizes are checked first, so that naming a huge file by mistake does not fill the memory. */
export async function readInputs(paths: readonly string[]): Promise<InputFile[]> {
  checkFileCount(paths.length);
  const files: InputFile[] = [];
  for (const file of paths) {
    const refuse = (error: unknown): never => {
      throw cannotOpen({ name: file }, `cannot be read: ${describe(error)}`, error);
    };
    const info = await stat(file).catch(refuse);
    if (!info.isFile()) throw cannotOpen({ name: file }, info.isDirectory() ? 'is a folder' : 'is not a file');
    checkFileSize(file, info.size);
    files.push({ name: path.basename(file), bytes: await readFile(file).catch(refuse) });
  }
  return files;
}

/** Fails before the scan, not after it. Creates the output's folder if need be. */
export async function checkWritable(file: string): Promise<void> {
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await access(path.dirname(file), constants.W_OK);
    if ((await stat(file).catch(() => undefined))?.isDirectory()) throw new Error('it is a folder');
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** The file appears complete or not at all, and an older one survives a failure. */
export async function writeWhole(file: string, content: string | Uint8Array): Promise<void> {
  const draft = path.join(path.dirname(file), `.stavelight-${process.pid}.tmp`);
  try {
    await writeFile(draft, content);
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw cannotWrite(file, error);
  }
}

function cannotWrite(file: string, cause: unknown): ScanError {
  return new ScanError('ProcessingError', `"${file}" cannot be written: ${describe(cause)}.`, { cause });
}

function describe(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return PROBLEMS[code] ?? message;
}
