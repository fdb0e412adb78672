/** The instruments a score can be played on, by General MIDI program counted from 0. */
export const INSTRUMENTS = [
  { program: 0, id: 'piano', sustains: false, soundfontName: 'acoustic_grand_piano' },
  { program: 10, id: 'music-box', sustains: false, soundfontName: 'music_box' },
  { program: 11, id: 'vibraphone', sustains: false, soundfontName: 'vibraphone' },
  { program: 12, id: 'marimba', sustains: false, soundfontName: 'marimba' },
  { program: 13, id: 'xylophone', sustains: false, soundfontName: 'xylophone' },
  { program: 19, id: 'organ', sustains: true, soundfontName: 'church_organ' },
  { program: 21, id: 'accordion', sustains: true, soundfontName: 'accordion' },
  { program: 24, id: 'guitar', sustains: false, soundfontName: 'acoustic_guitar_nylon' },
  { program: 40, id: 'violin', sustains: true, soundfontName: 'violin' },
  { program: 41, id: 'viola', sustains: true, soundfontName: 'viola' },
  { program: 42, id: 'cello', sustains: true, soundfontName: 'cello' },
  { program: 43, id: 'double-bass', sustains: true, soundfontName: 'contrabass' },
  { program: 46, id: 'harp', sustains: false, soundfontName: 'orchestral_harp' },
  { program: 47, id: 'timpani', sustains: false, soundfontName: 'timpani' },
  { program: 52, id: 'choir', sustains: true, soundfontName: 'choir_aahs' },
  { program: 56, id: 'trumpet', sustains: true, soundfontName: 'trumpet' },
  { program: 57, id: 'trombone', sustains: true, soundfontName: 'trombone' },
  { program: 58, id: 'tuba', sustains: true, soundfontName: 'tuba' },
  { program: 60, id: 'french-horn', sustains: true, soundfontName: 'french_horn' },
  { program: 66, id: 'saxophone', sustains: true, soundfontName: 'tenor_sax' },
  { program: 68, id: 'oboe', sustains: true, soundfontName: 'oboe' },
  { program: 70, id: 'bassoon', sustains: true, soundfontName: 'bassoon' },
  { program: 71, id: 'clarinet', sustains: true, soundfontName: 'clarinet' },
  { program: 73, id: 'flute', sustains: true, soundfontName: 'flute' },
  { program: 77, id: 'shakuhachi', sustains: true, soundfontName: 'shakuhachi' },
  { program: 88, id: 'synth-pad', sustains: true, soundfontName: 'pad_1_new_age' },
  { program: 104, id: 'sitar', sustains: false, soundfontName: 'sitar' },
  { program: 105, id: 'banjo', sustains: false, soundfontName: 'banjo' },
  { program: 106, id: 'shamisen', sustains: false, soundfontName: 'shamisen' },
  { program: 107, id: 'koto', sustains: false, soundfontName: 'koto' },
  { program: 109, id: 'bagpipe', sustains: true, soundfontName: 'bagpipe' },
] as const;

/** `sustains` tells a bowed, blown or sung tone from one that is struck or plucked and dies away. */
export type Instrument = (typeof INSTRUMENTS)[number];
export type InstrumentId = Instrument['id'];

export const PIANO: Instrument = INSTRUMENTS[0];

/** Programs whose nearest neighbour in the list is quite another kind of instrument. */
const STAND_INS: Record<number, InstrumentId> = {
  32: 'double-bass',
  33: 'double-bass',
  44: 'violin',
  48: 'violin',
  49: 'violin',
  50: 'violin',
  51: 'violin',
  59: 'trumpet',
};

export function instrumentById(id: unknown): Instrument | undefined {
  return INSTRUMENTS.find((instrument) => instrument.id === id);
}

/** The nearest instrument of the same General MIDI family of eight, or the piano. */
export function instrumentForProgram(program: number): Instrument {
  const family = INSTRUMENTS.filter((one) => Math.floor(one.program / 8) === Math.floor(program / 8));
  const [nearest] = family.toSorted((a, b) => Math.abs(a.program - program) - Math.abs(b.program - program));
  return instrumentById(STAND_INS[program]) ?? nearest ?? PIANO;
}
