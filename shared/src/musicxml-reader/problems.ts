/** A reason to refuse a file, as a sentence for its owner. */
export class MusicXmlError extends Error {
  override readonly name = 'MusicXmlError';
}

/** What a file can hold and the score cannot. */
export const LOSSES = {
  percussion: 'Percussion staves were left out.',
  tablature: 'Tablature was left out, or rewritten as notes.',
  transposed: 'Transposing instruments are shown at concert pitch.',
  microtones: 'Quarter tones were rounded to semitones.',
  cues: 'Cue notes were left out.',
  ornaments: 'Trills and other ornaments were left out.',
};

export type Loss = keyof typeof LOSSES;

export const READER_LIMITS = {
  /** Of the XML, once unpacked. */
  maxBytes: 40 * 1024 * 1024,
  maxBars: 10_000,
  maxStaves: 64,
  /** Bars times staves. */
  maxMeasures: 50_000,
  maxVoicesOnStaff: 16,
  /** In whole notes. */
  maxBarLength: 256,
};
