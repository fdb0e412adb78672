import { setTimeout as sleep } from 'node:timers/promises';
import { SOCKET_CLOSE } from '@stavelight/shared/contract';
import type { WebSocket } from 'ws';
import type { Caller } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { findOpenSessions, remainingScans } from '../accounts';
import type { SheetRow } from './access';
import { PROGRESS_COLUMNS, progressMessage, type SheetProgress } from './progress-message';

const POLL_INTERVAL_MS = 200;
/** A round costs more with each socket, so a crowd is served less often. */
const POLL_MS_PER_SOCKET = 1;
const ROUNDS_PER_SESSION_CHECK = 5;
const MAX_SOCKETS_PER_SHEET = 20;

interface Watcher {
  socket: WebSocket;
  sheetId: string;
  /** Absent for a guest. */
  user: Caller | undefined;
  lastSent?: string;
}

export interface ProgressHub {
  watch(socket: WebSocket, sheet: SheetRow, user: Caller | undefined): Promise<void>;
}

/**
 * Pushes saved progress to open sockets. While any is open, one query a round serves them all; that works the same
 * whichever process runs the scan. Logouts and bans are looked for before each message, and in every fifth round.
 */
export function createProgressHub(deps: Services): ProgressHub {
  const { db, clock } = deps;
  const watchers = new Set<Watcher>();
  let isPolling = false;

  async function push(watcher: Watcher, sheet: SheetProgress | undefined): Promise<void> {
    const { socket, sheetId, user } = watcher;
    const message = progressMessage(sheetId, sheet, user ? await remainingScans(deps, db, user.id) : null);
    watcher.lastSent = stateOf(sheetId, sheet);
    socket.send(JSON.stringify(message));
    if (message.status !== 'InProgress') socket.close(1000);
  }

  async function pushAll(checksAll: boolean): Promise<void> {
    const open = [...watchers];
    const sheetIds = open.map(({ sheetId }) => sheetId);
    const sheets = await db
      .selectFrom('sheets')
      .select(['id', ...PROGRESS_COLUMNS])
      .where((eb) => eb('id', '=', eb.fn.any(eb.val(sheetIds))))
      .execute();
    const sheetById = new Map(sheets.map((sheet) => [sheet.id, sheet]));
    const hasNews = ({ sheetId, lastSent }: Watcher): boolean => stateOf(sheetId, sheetById.get(sheetId)) !== lastSent;
    const withNews = open.filter(hasNews);

    await closeUnwelcome(checksAll ? open : withNews);
    for (const watcher of withNews) {
      if (watcher.socket.readyState === watcher.socket.OPEN) await push(watcher, sheetById.get(watcher.sheetId));
    }
  }

  async function closeUnwelcome(checked: Watcher[]): Promise<void> {
    const sessionIds = checked.flatMap(({ user }) => user?.sessionId ?? []);
    if (sessionIds.length === 0) return;
    const callers = await findOpenSessions(db, clock.now(), sessionIds);
    const callerBySession = new Map(callers.map((caller) => [caller.sessionId, caller]));
    for (const { socket, user } of checked) {
      const caller = user && callerBySession.get(user.sessionId);
      if (user && !caller) socket.close(SOCKET_CLOSE.unauthorized, 'The session has ended.');
      else if (caller?.is_banned) socket.close(SOCKET_CLOSE.forbidden, 'This account has been banned.');
    }
  }

  async function poll(): Promise<void> {
    isPolling = true;
    for (let round = 0; watchers.size > 0; round++) {
      // While the database is away the sockets just stay quiet.
      await pushAll(round % ROUNDS_PER_SESSION_CHECK === 0).catch(() => {});
      await sleep(Math.max(POLL_INTERVAL_MS, watchers.size * POLL_MS_PER_SOCKET));
    }
    isPolling = false;
  }

  return {
    async watch(socket, sheet, user) {
      if ([...watchers].filter(({ sheetId }) => sheetId === sheet.id).length >= MAX_SOCKETS_PER_SHEET) {
        return socket.close(SOCKET_CLOSE.tooMany, 'Too many sockets watch this sheet.');
      }
      const watcher: Watcher = { socket, sheetId: sheet.id, user };
      await push(watcher, sheet);
      if (socket.readyState !== socket.OPEN) return;
      watchers.add(watcher);
      socket.on('close', () => watchers.delete(watcher));
      if (!isPolling) void poll();
    },
  };
}

function stateOf(sheetId: string, sheet: SheetProgress | undefined): string {
  return JSON.stringify(progressMessage(sheetId, sheet, null));
}
