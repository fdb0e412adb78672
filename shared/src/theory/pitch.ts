export const STEPS = ['C', 'D', 'E', 'F', 'G', 'A', 'B'] as const;
export type Step = (typeof STEPS)[number];

/** A spelled pitch. Middle C is C4, and the octave follows the letter: B sharp 3 sounds as C4. */
export interface Pitch {
  step: Step;
  /** Semitones above the plain letter: 1 is a sharp, -2 a double flat. */
  alter: number;
  octave: number;
}

const STEP_SEMITONES: Record<Step, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

export function toMidi({ step, alter, octave }: Pitch): number {
  return 12 * (octave + 1) + STEP_SEMITONES[step] + alter;
}

/** Letters counted from C0, so that one more is the next line or space up. Middle C is 28. */
export function diatonicIndex({ step, octave }: Pick<Pitch, 'step' | 'octave'>): number {
  return 7 * octave + STEPS.indexOf(step);
}

export function fromDiatonicIndex(index: number, alter = 0): Pitch {
  const octave = Math.floor(index / 7);
  return { step: STEPS[index - 7 * octave] as Step, alter, octave };
}

export function samePitch(a: Pitch, b: Pitch): boolean {
  return a.step === b.step && a.alter === b.alter && a.octave === b.octave;
}

/** Reads names such as `C4`, `F#3` and `Bbb5`. */
export function parsePitch(name: string): Pitch {
  const [, step, accidental = '', octave] = /^([A-G])(#{1,2}|b{1,2})?(-?\d)$/.exec(name) ?? [];
  if (!step) throw new RangeError(`"${name}" is not a pitch; write it like C4, F#3 or Bb5.`);
  const alter = accidental.startsWith('b') ? -accidental.length : accidental.length;
  return { step: step as Step, alter, octave: Number(octave) };
}

/** The letter and its accidental without the octave, such as `F#`. */
export function noteName({ step, alter }: Pick<Pitch, 'step' | 'alter'>): string {
  return step + (alter < 0 ? 'b'.repeat(-alter) : '#'.repeat(alter));
}

export function pitchName(pitch: Pitch): string {
  return `${noteName(pitch)}${pitch.octave}`;
}
