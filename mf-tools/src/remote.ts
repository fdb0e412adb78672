import type { RemoteModule } from '@stavelight/shared/runtime';
import { type ComponentType, type LazyExoticComponent, lazy } from 'react';
import { prepareOffline } from './common/offline/prepare-offline';
import en from './locales/en';

type Remote = RemoteModule<'tools'>;

const loaders: (() => Promise<ComponentType>)[] = [];

/** Once one screen has arrived, the others follow it. */
function screen(load: () => Promise<ComponentType>): LazyExoticComponent<ComponentType> {
  loaders.push(load);
  return lazy(async () => {
    const component = await load();
    prepareOffline(loaders);
    return { default: component };
  });
}

export const screens: Remote['screens'] = {
  hub: screen(async () => (await import('./features/hub/hub-screen')).HubScreen),
  metronome: screen(async () => (await import('./features/metronome/metronome-screen')).MetronomeScreen),
  tuner: screen(async () => (await import('./features/tuner/tuner-screen')).TunerScreen),
  chords: screen(async () => (await import('./features/chords/chords-screen')).ChordsScreen),
  scales: screen(async () => (await import('./features/scales/scales-screen')).ScalesScreen),
  intervals: screen(async () => (await import('./features/intervals/intervals-screen')).IntervalsScreen),
  looper: screen(async () => (await import('./features/looper/looper-screen')).LooperScreen),
};

export const overlays: Remote['overlays'] = {};

export const messages: Remote['messages'] = { en };
export const translations: Remote['translations'] = { de: () => import('./locales/de') };
