import { isApiError, type ProgressMessage, progressSocketPath, SOCKET_CLOSE } from '@stavelight/shared/contract';
import { api, readTokens } from '@stavelight/shared/runtime';

export type ScanNews = Pick<ProgressMessage, 'status' | 'progress' | 'error' | 'time_left_seconds'>;

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 4000;
const GONE: ScanNews = { status: 'Deleted', progress: 0, error: null, time_left_seconds: null };

/** Reports a scan's progress until the returned function is called, across dropped connections and restarts. */
export function watchProgress(sheetId: string, onNews: (news: ScanNews) => void): () => void {
  let socket: WebSocket;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let delayMs = FIRST_RETRY_MS;
  let stopped = false;

  function connect(): void {
    const token = readTokens()?.access ?? '';
    socket = new WebSocket(location.origin.replace(/^http/, 'ws') + progressSocketPath(sheetId));
    socket.addEventListener('open', () => (stopped ? socket.close() : socket.send(JSON.stringify({ token }))));
    socket.addEventListener('message', (event) => {
      delayMs = FIRST_RETRY_MS;
      if (!stopped) onNews(JSON.parse(event.data));
    });
    socket.addEventListener('close', (event) => void recover(event.code, token));
  }

  /** Asking over HTTP between attempts keeps the bar moving behind a proxy that blocks WebSockets. */
  async function recover(closeCode: number, token: string): Promise<void> {
    if (stopped) return;
    if (closeCode === SOCKET_CLOSE.unauthorized) await api.renewAccess(token).catch(() => undefined);
    const news = await askOverHttp(sheetId);
    if (news && !stopped) onNews(news);
    if (stopped) return;
    retry = setTimeout(connect, delayMs);
    delayMs = Math.min(2 * delayMs, SLOWEST_RETRY_MS);
  }

  connect();
  return () => {
    stopped = true;
    clearTimeout(retry);
    // Closing a socket that is still connecting logs an error, so that one closes when it opens.
    if (socket.readyState === WebSocket.OPEN) socket.close();
  };
}

async function askOverHttp(sheetId: string): Promise<ScanNews | undefined> {
  try {
    const { state, progress, error } = await api.getSheet(sheetId);
    return { status: state, progress, error, time_left_seconds: null };
  } catch (error) {
    return isApiError(error, 'not_found') || isApiError(error, 'banned') ? GONE : undefined;
  }
}
