import type { ReactNode } from 'react';
import { create } from 'zustand';

export interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

interface Offline {
  /** Of the app's copy on this device. */
  status?: 'storing' | 'ready' | 'failed' | 'unsupported';
  /** Only Chromium has one. */
  installPrompt?: InstallPrompt;
  /** The offer to reload. It is handed over whole, so that its code stays out of the first download. */
  updateStrip?: ReactNode;
}

export const useOffline = create<Offline>(() => ({}));
