import { Socket } from 'node:net';
import pg from 'pg';
import { SECOND_MS } from '../clock';
import type { Log } from '../log';
import { waitAtMost } from '../wait-at-most';

const PACE = { intervalMs: 3 * SECOND_MS, patienceMs: 10 * SECOND_MS };

export interface SilenceWatch {
  /** For node-postgres's `stream` option. */
  openSocket: () => Socket;
  stop(): Promise<void>;
}

/**
 * Over a broken network, or after a failover, a query would wait for as long as TCP keeps trying, which is a quarter
 * of an hour. A time limit on queries would also end honest long ones, such as a migration. So a connection of its own
 * asks a question that takes no time, and when that stays unanswered, all connections are dropped.
 */
export function watchForSilence(connectionString: string, log: Log, pace = PACE): SilenceWatch {
  const sockets = new Set<Socket>();
  function openSocket(): Socket {
    const socket = new Socket();
    sockets.add(socket);
    return socket.on('close', () => sockets.delete(socket));
  }

  const pool = new pg.Pool({ connectionString, stream: openSocket, max: 1 }).on('error', () => {});
  let asking: Promise<void> | undefined;

  async function ask(): Promise<void> {
    // A refusal is an answer too, and the other connections get their own.
    if (await waitAtMost(pace.patienceMs, Promise.allSettled([pool.query('select 1')]))) return;
    log.error(`The database has not answered for ${pace.patienceMs / SECOND_MS} seconds. Its connections are dropped.`);
    for (const socket of sockets) socket.destroy();
  }
  const timer = setInterval(() => {
    asking ??= ask().finally(() => (asking = undefined));
  }, pace.intervalMs).unref();

  return {
    openSocket,
    stop() {
      clearInterval(timer);
      return pool.end();
    },
  };
}
