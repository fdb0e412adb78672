import type { BusEvents } from '../contract';

const target = new EventTarget();

export const bus = {
  /** A listener that throws is reported to the console and does not stop the others. */
  emit<Name extends keyof BusEvents>(name: Name, detail: BusEvents[Name]): void {
    target.dispatchEvent(new CustomEvent(name, { detail }));
  },

  /** Returns the function that stops listening. */
  on<Name extends keyof BusEvents>(name: Name, listener: (detail: BusEvents[Name]) => void): () => void {
    const handle = (event: Event): void => listener((event as CustomEvent<BusEvents[Name]>).detail);
    target.addEventListener(name, handle);
    return () => target.removeEventListener(name, handle);
  },
};
