import { bus } from './bus';

let context: AudioContext | undefined;
let sounding: { stop: () => void } | undefined;
const samples = new Map<string, Promise<unknown>>();

/** The speakers, shared by every remote: one context, one sample cache, one player at a time. */
export const output = {
  isSupported(): boolean {
    return typeof AudioContext === 'function';
  },

  /** Made on first use. Browsers keep it suspended until `resume()` is called from a tap or key press. */
  context(): AudioContext {
    // Safari treats Web Audio as a sound effect, which an iPhone's ring switch silences, unless told it is music.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession?.type === 'auto') audioSession.type = 'playback';
    context ??= new AudioContext();
    return context;
  },

  /** Loads once per key, however many ask at once. A failure is forgotten, so the next call tries again. */
  sample<Sample>(key: string, load: () => Promise<Sample>): Promise<Sample> {
    const cached = samples.get(key) as Promise<Sample> | undefined;
    if (cached) return cached;
    const loading = load();
    samples.set(key, loading);
    loading.catch(() => samples.delete(key));
    return loading;
  },

  /** Stops whoever is sounding. `stop` is called when another player claims; call the result when done. */
  claim(stop: () => void): () => void {
    silence();
    const claim = { stop };
    sounding = claim;
    return () => {
      if (sounding === claim) sounding = undefined;
    };
  },
};

function silence(): void {
  const previous = sounding;
  sounding = undefined;
  previous?.stop();
}

bus.on('session:ended', silence);
