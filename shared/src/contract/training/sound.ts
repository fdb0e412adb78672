import { fraction, SCORE_VERSION, type Score, type ScoreEvent, type Staff, sum, writeAbc } from '../../score';
import {
  BASS_CLEF,
  type Clef,
  type Key,
  type Pitch,
  parsePitch,
  pitchName,
  shiftOctaves,
  spellDegrees,
  TREBLE_CLEF,
  toMidi,
} from '../../theory';

/** A note, a chord, or with no notes a rest. A sound is such steps one after the other. */
export interface SoundStep {
  /** Spelled, such as `F#4`, from the bottom up. */
  notes: string[];
  midi: number[];
  /** A multiple of an eighth of a second. */
  seconds: number;
}
export type Sound = SoundStep[];

/** At a score's default tempo a whole note lasts two seconds. */
const SIXTEENTHS_PER_SECOND = 8;
const MIDDLE_C = 60;
/** Beyond these a note needs more than three ledger lines. */
const LOWEST_IN_TREBLE = 53;
const HIGHEST_IN_BASS = 67;

/** I IV V I in four parts, by degrees of the bass and then of the upper voices, which lie an octave higher. */
const CADENCES = {
  major: ['1 3 5 8', '4 4 6 8', '5 2 5 7', '1 3 5 8'],
  minor: ['1 b3 5 8', '4 4 b6 8', '5 2 5 7', '1 b3 5 8'],
};

export function soundStep(pitches: Pitch[], seconds: number): SoundStep {
  const rising = pitches.toSorted((a, b) => toMidi(a) - toMidi(b));
  return { notes: rising.map(pitchName), midi: rising.map(toMidi), seconds };
}

export function melody(pitches: Pitch[], secondsEach: number, lastSeconds: number = secondsEach): Sound {
  return pitches.map((pitch, index) => soundStep([pitch], index === pitches.length - 1 ? lastSeconds : secondsEach));
}

/** Sets a key in the ear, and ends with a short rest. */
export function cadence(tonic: Pitch, mode: 'major' | 'minor'): Sound {
  const chords = CADENCES[mode].map((degrees, index) => {
    const voices = spellDegrees(tonic, degrees).map((pitch, voice) => shiftOctaves(pitch, voice === 0 ? -1 : 0));
    return soundStep(voices, index === 3 ? 1 : 0.5);
  });
  return [...chords, soundStep([], 0.5)];
}

/** One bar without a printed metre, in the clef that suits it, or on two staves when it is too wide for one. */
export function soundToScore(sound: Sound, key: Key = { fifths: 0 }): Score {
  const staff = (clef: Clef, holds: (midi: number) => boolean): Staff => {
    const events = sound.map(({ notes, seconds }): ScoreEvent => {
      const duration = fraction(seconds * SIXTEENTHS_PER_SECOND, 16);
      const pitches = notes.map(parsePitch).filter((pitch) => holds(toMidi(pitch)));
      if (pitches.length === 0) return { kind: notes.length > 0 ? 'gap' : 'rest', duration };
      return { kind: 'note', duration, notes: pitches.map((pitch) => ({ pitch })) };
    });
    return { clef, key, measures: [{ voices: [{ events }] }] };
  };
  const midi = sound.flatMap((step) => step.midi);
  const [low, high] = [Math.min(...midi), Math.max(...midi)];
  const staves =
    low < LOWEST_IN_TREBLE && high > HIGHEST_IN_BASS
      ? [staff(TREBLE_CLEF, (note) => note >= MIDDLE_C), staff(BASS_CLEF, (note) => note < MIDDLE_C)]
      : [staff(low + high >= 2 * MIDDLE_C ? TREBLE_CLEF : BASS_CLEF, () => true)];

  const length = sum(sound.map(({ seconds }) => fraction(seconds * SIXTEENTHS_PER_SECOND, 16)));
  const metre = { beats: (16 * length.n) / length.d, beatType: 16, hidden: true };
  return {
    version: SCORE_VERSION,
    bars: [{ id: 'b1', metre }],
    parts: [{ staves }],
  };
}

export function soundToAbc(sound: Sound, key?: Key): string {
  return writeAbc(soundToScore(sound, key)).text;
}
