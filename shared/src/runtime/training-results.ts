import { type ApiError, endpoints, isApiError, type ResultResponse, type TrainingResults } from '../contract';
import { api } from './api';
import { bus } from './bus';
import { flash } from './flash';
import { useSession } from './session';
import { storedValue } from './stored-value';

/** `waiting` is kept in the browser until the server answers; `guest` until someone signs in. */
export type Delivery =
  | { status: 'saved'; answer: ResultResponse }
  | { status: 'refused'; error: ApiError }
  | { status: 'waiting' | 'guest' };

interface Entry {
  /** Absent for a guest. */
  userId?: string;
  kind: keyof TrainingResults;
  result: { id: string; completed_at: string };
}

const RETRY_MS = 30_000;
const DAY_MS = 86_400_000;
/** On a shared computer, the next to sign in may be someone else. */
const GUEST_LIFE_MS = 3_600_000;

const outbox = storedValue<Entry[]>({
  name: 'training-results',
  version: 1,
  parse: (data) =>
    (data as Entry[]).filter(
      ({ userId, result }) => Date.now() - Date.parse(result.completed_at) < (userId ? 365 * DAY_MS : GUEST_LIFE_MS),
    ),
});
const sending = new Map<string, Promise<Delivery>>();

/** Stores a result first and then sends it. Its id lets the server count it once, however often it is sent. */
export function reportTraining<Kind extends keyof TrainingResults>(
  kind: Kind,
  result: TrainingResults[Kind],
): Promise<Delivery> {
  const stamp = {
    // `randomUUID` exists only in secure contexts.
    id: crypto.getRandomValues(new Uint32Array(4)).join('-'),
    completed_at: new Date().toISOString(),
    time_zone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
  const entry: Entry = { userId: useSession.getState().user?.id, kind, result: { ...stamp, ...result } };
  outbox.write([...(outbox.read() ?? []), entry]);
  return entry.userId ? deliver(entry) : Promise.resolve({ status: 'guest' });
}

/** Sends what is waiting, oldest first, and stops when the server cannot be reached. Never rejects. */
export async function sendWaitingResults(): Promise<void> {
  for (const entry of outbox.read() ?? []) {
    const user = useSession.getState().user;
    if (!user || (entry.userId ?? user.id) !== user.id) continue;
    const delivery = await deliver(entry);
    if (delivery.status === 'waiting') return;
    if (delivery.status === 'refused') {
      flash({ tone: 'warning', key: 'common:flash.result-refused', values: { reason: delivery.error.message } });
    }
  }
}

/** Called once by the shell, so that time in the sheet player counts without the training remote. */
export function watchTrainingResults(): void {
  const send = (): void => void sendWaitingResults();
  bus.on('sheet:played', ({ seconds }) => {
    if (useSession.getState().user) void reportTraining('submitPracticeTime', { source: 'sheet', seconds });
  });
  useSession.subscribe(({ user }, before) => user?.id !== before.user?.id && send());
  addEventListener('online', send);
  setInterval(send, RETRY_MS);
  send();
}

function deliver(entry: Entry): Promise<Delivery> {
  const { id } = entry.result;
  const delivery = sending.get(id) ?? post(entry).finally(() => sending.delete(id));
  sending.set(id, delivery);
  return delivery;
}

async function post({ kind, result }: Entry): Promise<Delivery> {
  let delivery: Delivery;
  try {
    const json = { ...result, sent_at: new Date().toISOString() };
    delivery = { status: 'saved', answer: await api.call({ endpoint: endpoints[kind], json }) };
  } catch (error) {
    if (!isApiError(error) || ![400, 403].includes(error.status)) return { status: 'waiting' };
    delivery = { status: 'refused', error };
  }
  const rest = outbox.read()?.filter((entry) => entry.result.id !== result.id);
  outbox.write(rest?.length ? rest : undefined);
  return delivery;
}
