import type { Score } from '@stavelight/shared/score';
import type { EditorStore } from '../state/editor-store';
import { hasText, keepText, textOf, type Version } from '../state/version';
import type { Answer, Job } from './background-job';

/** A shorter text is done within a few frames, sooner than a worker would answer. */
const LONG_CHARACTERS = 8000;

/**
 * Brings the text and the score of the present version into step: reads what was typed, or writes what was pointed at.
 * For a long text that takes up to a second, so a worker does it. Where none starts, as with a remote on another
 * origin, the page does.
 */
export class BackgroundText {
  private worker: Worker | 'unavailable' | undefined;
  /** The worker keeps the last one that it was sent, with all that it has worked out about it. */
  private sentOver: Score | undefined;
  private onAnswer: ((answer: Answer | undefined) => void) | undefined;
  private last = Promise.resolve();
  private isDisposed = false;
  private readonly store: EditorStore;

  constructor(store: EditorStore) {
    this.store = store;
  }

  /** One job runs at a time, and takes the version that is present when its turn comes. */
  catchUp(characters: number): Promise<void> {
    const run = (): Promise<void> => this.run(characters);
    return (this.last = this.last.then(run, run));
  }

  dispose(): void {
    this.isDisposed = true;
    this.giveUp();
  }

  private async run(characters: number): Promise<void> {
    const { present, read } = this.store.getState();
    const { score, typed, lastTyped } = present;
    if (this.isDisposed || (typed ? typed.reading : hasText(present))) return;
    const answer = characters < LONG_CHARACTERS ? undefined : await this.ask(present);
    if (this.isDisposed) return;
    if (answer && 'written' in answer) keepText({ score, lastTyped }, answer.written);
    else if (!typed) textOf(present);
    else if (this.store.getState().present.typed === typed) read(answer?.read);
  }

  private ask({ score, typed, lastTyped }: Version): Promise<Answer | undefined> {
    const worker = (this.worker ??= this.start());
    if (worker === 'unavailable') return Promise.resolve(undefined);
    const job: Job = typed
      ? { text: typed.text, over: typed.over === this.sentOver ? undefined : typed.over }
      : { score, lastTyped };
    this.sentOver = typed?.over ?? this.sentOver;
    return new Promise((resolve) => {
      this.onAnswer = resolve;
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker's takes none
      worker.postMessage(JSON.stringify(job));
    });
  }

  private start(): Worker | 'unavailable' {
    try {
      const worker = new Worker(
        /* webpackChunkName: 'abc-worker' */ new URL('./background-worker.ts', import.meta.url),
      );
      worker.addEventListener('message', ({ data }) => this.onAnswer?.(JSON.parse(data)));
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        this.giveUp();
      });
      return worker;
    } catch {
      return 'unavailable';
    }
  }

  private giveUp(): void {
    if (typeof this.worker === 'object') this.worker.terminate();
    this.worker = 'unavailable';
    this.onAnswer?.(undefined);
  }
}
