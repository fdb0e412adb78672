import { setTimeout as sleep } from 'node:timers/promises';

const RETRY_DELAYS_MS = [500, 2000, 8000];

/** Posts events one after another, and tries a refused one three more times. */
export class Webhooks<Event> {
  url: string | undefined;
  private held: Event[] | undefined;
  private queue: Promise<void> = Promise.resolve();
  private readonly stopped = new AbortController();
  private readonly headersFor: (body: string) => Record<string, string>;

  constructor(headersFor: (body: string) => Record<string, string>) {
    this.headersFor = headersFor;
  }

  emit(event: Event): void {
    if (this.held) this.held.push(event);
    else this.queue = this.queue.then(() => this.insist(event));
  }

  /** From now until `resume`, events go into the returned list. Deliver them in any order, twice or never. */
  hold(): Event[] {
    this.held = [];
    return this.held;
  }

  resume(): void {
    this.held = undefined;
  }

  /** One attempt. Resolves to the answer's status. */
  async deliver(event: Event): Promise<number> {
    if (!this.url) throw new Error('The stand-in has not been told where its webhooks go.');
    // Indented, as the real ones are: a receiver that checks a signature against re-serialised JSON fails.
    const body = JSON.stringify(event, null, 2);
    const headers = { 'content-type': 'application/json; charset=utf-8', ...this.headersFor(body) };
    const response = await fetch(this.url, { method: 'POST', body, headers, redirect: 'manual' });
    await response.arrayBuffer();
    return response.status;
  }

  /** Resolves when all that has been emitted is delivered or given up. */
  settled(): Promise<void> {
    return this.queue;
  }

  stop(): void {
    this.stopped.abort();
  }

  private async insist(event: Event): Promise<void> {
    const { signal } = this.stopped;
    for (const delayMs of [0, ...RETRY_DELAYS_MS]) {
      await sleep(delayMs, undefined, { signal }).catch(() => undefined);
      if (signal.aborted || (await this.deliver(event).catch(() => 0)) === 200) return;
    }
  }
}
