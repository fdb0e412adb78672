import { create } from 'zustand';
import type { Tone } from '../ui';
import { bus } from './bus';

export interface Flash {
  tone: Tone;
  /** A namespaced message with `title` and, if wanted, `text` under it: `common:flash.general`. */
  key: string;
  values?: Record<string, string | number>;
  link?: { labelKey: string; to: string };
  durationMs?: number;
  /** A message replaces an earlier one on the same topic. The default is its key. */
  topic?: string;
}

export type ShownFlash = Flash & { id: number; topic: string; durationMs: number };

const DURATION_MS: Record<Tone, number> = { info: 4000, error: 4000, success: 7000, warning: 10_000 };

export const useFlashes = create<{ flashes: ShownFlash[] }>(() => ({ flashes: [] }));

let nextId = 1;

export function flash(message: Flash): void {
  const { topic = message.key, durationMs = DURATION_MS[message.tone] } = message;
  dismissFlash(topic);
  useFlashes.setState(({ flashes }) => ({
    flashes: [...flashes, { ...message, id: nextId++, topic, durationMs }],
  }));
}

export function flashGeneralFailure(): void {
  flash({ tone: 'error', key: 'common:flash.general' });
}

export function dismissFlash(topic: string): void {
  useFlashes.setState(({ flashes }) => ({ flashes: flashes.filter((shown) => shown.topic !== topic) }));
}

bus.on('session:ended', () => useFlashes.setState({ flashes: [] }));
