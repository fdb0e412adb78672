// The package ships no types. These are the parts in use.
declare module 'signalsmith-stretch' {
  export interface StretchChange {
    /** When, on the context's clock. */
    output: number;
    active: boolean;
    /** Where in the buffers, in seconds. */
    input?: number;
    rate?: number;
    semitones?: number;
    /** Equal ends mean no loop. */
    loopStart?: number;
    loopEnd?: number;
  }

  export interface StretchNode extends AudioWorkletNode {
    schedule(change: StretchChange): Promise<unknown>;
    addBuffers(channels: Int16Array[], transfer: ArrayBuffer[]): Promise<number>;
    dropBuffers(): Promise<unknown>;
  }

  export default function createStretch(context: BaseAudioContext): Promise<StretchNode>;
}
