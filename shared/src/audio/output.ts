/** The speakers, as the runtime provides them. It is passed in, since nothing here may import the runtime. */
export interface AudioOutput {
  isSupported(): boolean;
  context(): AudioContext;
  /** Loads once per key, and forgets a failure. */
  sample<Sample>(key: string, load: () => Promise<Sample>): Promise<Sample>;
  /** Silences whoever else is playing. Returns the function that gives the speakers back. */
  claim(stop: () => void): () => void;
}

export type SampleCache = Pick<AudioOutput, 'sample'>;
export const SAMPLE_RATE = 44_100;
