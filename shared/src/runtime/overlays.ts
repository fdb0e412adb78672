import { create } from 'zustand';
import type { OverlayId, Overlays } from '../contract';
import { bus } from './bus';

export interface OpenOverlay {
  id: OverlayId;
  props: object;
  /** Differs each time, so a dialog that is opened again starts afresh. */
  instance: number;
}

/** A stack: the last one is on top, and closing it returns to the one below as it was left. */
export const useOverlays = create<{ overlays: OpenOverlay[] }>(() => ({ overlays: [] }));

let nextInstance = 1;

export function openOverlay<Id extends OverlayId>(id: Id, props: Overlays[Id]): void {
  closeOverlay(id);
  useOverlays.setState(({ overlays }) => ({ overlays: [...overlays, { id, props, instance: nextInstance++ }] }));
}

export function closeOverlay(id: OverlayId): void {
  useOverlays.setState(({ overlays }) => ({ overlays: overlays.filter((overlay) => overlay.id !== id) }));
}

export function closeAllOverlays(): void {
  useOverlays.setState({ overlays: [] });
}

bus.on('session:ended', closeAllOverlays);
