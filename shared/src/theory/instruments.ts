/** The instruments a score can be played on, by General MIDI program counted from 0. */
export const INSTRUMENTS = [
  { program: 0, id: 'piano', sustains: false },
  { program: 10, id: 'music-box', sustains: false },
  { program: 11, id: 'vibraphone', sustains: false },
  { program: 12, id: 'marimba', sustains: false },
  { program: 13, id: 'xylophone', sustains: false },
  { program: 19, id: 'organ', sustains: true },
  { program: 21, id: 'accordion', sustains: true },
  { program: 24, id: 'guitar', sustains: false },
  { program: 40, id: 'violin', sustains: true },
  { program: 41, id: 'viola', sustains: true },
  { program: 42, id: 'cello', sustains: true },
  { program: 43, id: 'double-bass', sustains: true },
  { program: 46, id: 'harp', sustains: false },
  { program: 47, id: 'timpani', sustains: false },
  { program: 52, id: 'choir', sustains: true },
  { program: 56, id: 'trumpet', sustains: true },
  { program: 57, id: 'trombone', sustains: true },
  { program: 58, id: 'tuba', sustains: true },
  { program: 60, id: 'french-horn', sustains: true },
  { program: 66, id: 'saxophone', sustains: true },
  { program: 68, id: 'oboe', sustains: true },
  { program: 70, id: 'bassoon', sustains: true },
  { program: 71, id: 'clarinet', sustains: true },
  { program: 73, id: 'flute', sustains: true },
  { program: 77, id: 'shakuhachi', sustains: true },
  { program: 88, id: 'synth-pad', sustains: true },
  { program: 104, id: 'sitar', sustains: false },
  { program: 105, id: 'banjo', sustains: false },
  { program: 106, id: 'shamisen', sustains: false },
  { program: 107, id: 'koto', sustains: false },
  { program: 109, id: 'bagpipe', sustains: true },
] as const;

/** `sustains` tells a bowed, blown or sung tone from one that is struck or plucked and dies away. */
export type Instrument = (typeof INSTRUMENTS)[number];
export type InstrumentId = Instrument['id'];

export const PIANO: Instrument = INSTRUMENTS[0];
