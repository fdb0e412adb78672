import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../error-code';
import { OperatorError } from '../operator-error';

/** The longest socket path that macOS takes; Linux takes 107 bytes. */
const MAX_SOCKET_PATH_BYTES = 103;

/** The content of a lock file. */
export interface LockHolder {
  pid: number;
  socketPath: string;
  /** Shown over the socket by whoever can read the data folder. */
  token: string;
}

export interface FolderLock {
  token: string;
  onConnection(listener: (socket: Socket) => void): void;
  release(): Promise<void>;
}

/**
 * PGlite has no lock of its own, and a second process silently loses rows. Each contender listens on a socket,
 * writes a lock file that names it, and only then looks for the others; so of two at once, at most one wins.
 * A lock counts while its socket answers. Unlike a process id, that cannot outlive its process.
 */
export async function lockDataFolder(dataDir: string): Promise<FolderLock> {
  const id = randomBytes(6).toString('hex');
  const self: LockHolder = {
    pid: process.pid,
    socketPath: socketPathFor(dataDir, id),
    token: randomBytes(32).toString('hex'),
  };
  const lockPath = join(dataDir, `${id}.lock`);
  let listener = (socket: Socket): void => void socket.destroy();
  const server = createServer({ allowHalfOpen: true }, (socket) => listener(socket.on('error', () => {})));

  async function release(): Promise<void> {
    server.close();
    await rm(lockPath, { force: true });
  }

  await once(server.listen(self.socketPath), 'listening');
  try {
    await writeFile(lockPath, JSON.stringify(self), { mode: 0o600 });
    const other = await findLockHolder(dataDir, lockPath);
    if (other) throw new OperatorError(`The data folder ${dataDir} is in use by process ${other.pid}.`);
  } catch (error) {
    await release();
    throw error;
  }
  return { token: self.token, release, onConnection: (next) => void (listener = next) };
}

/** The living process that holds the folder, if any. The locks of dead ones are cleared on the way. */
export async function findLockHolder(dataDir: string, ownLockPath?: string): Promise<LockHolder | undefined> {
  const names = await readdir(dataDir).catch(() => []);
  for (const path of names.filter((name) => /^[0-9a-f]{12}\.lock$/.test(name)).map((name) => join(dataDir, name))) {
    if (path === ownLockPath) continue;
    // A file that is still being written belongs to a contender who will see our lock next.
    const holder = await readFile(path, 'utf8').then(
      (text) => parseHolder(text),
      (error) => (errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error)),
    );
    if (!holder) continue;
    if (await isListening(holder.socketPath)) return holder;
    await rm(path, { force: true });
    await rm(path.replace(/lock$/, 'sock'), { force: true });
  }
  return undefined;
}

function parseHolder(text: string): LockHolder | undefined {
  try {
    return JSON.parse(text) as LockHolder;
  } catch {
    return undefined;
  }
}

function socketPathFor(dataDir: string, id: string): string {
  if (process.platform === 'win32') return `\\\\.\\pipe\\stavelight-${id}`;
  const path = join(dataDir, `${id}.sock`);
  return Buffer.byteLength(path) <= MAX_SOCKET_PATH_BYTES ? path : join(tmpdir(), `stavelight-${id}.sock`);
}

async function isListening(socketPath: string): Promise<boolean> {
  const socket = connect(socketPath);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return errorCode(error) !== 'ECONNREFUSED' && errorCode(error) !== 'ENOENT';
  } finally {
    socket.destroy();
  }
}
