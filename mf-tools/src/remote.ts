import type { RemoteModule } from '@stavelight/shared/runtime';
import { lazy } from 'react';
import tools from './locales/en/tools.json';

type Remote = RemoteModule<'tools'>;

export const screens: Remote['screens'] = {
  hub: lazy(async () => ({ default: (await import('./features/hub/hub-screen')).HubScreen })),
  metronome: lazy(async () => ({ default: (await import('./features/metronome/metronome-screen')).MetronomeScreen })),
  tuner: lazy(async () => ({ default: (await import('./features/tuner/tuner-screen')).TunerScreen })),
  chords: lazy(async () => ({ default: (await import('./features/chords/chords-screen')).ChordsScreen })),
  scales: lazy(async () => ({ default: (await import('./features/scales/scales-screen')).ScalesScreen })),
  intervals: lazy(async () => ({ default: (await import('./features/intervals/intervals-screen')).IntervalsScreen })),
  looper: lazy(async () => ({ default: (await import('./features/looper/looper-screen')).LooperScreen })),
};

export const overlays: Remote['overlays'] = {};

export const messages: Remote['messages'] = { en: tools };
