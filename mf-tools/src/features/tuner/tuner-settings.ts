import { useDevice } from '@stavelight/shared/runtime';
import { midiRange, type Pitch, spellMidi, toMidi } from '@stavelight/shared/theory';
import { isBoolean, oneOf, wholeWithin } from '../../common/checks';
import { remembered } from '../../common/remembered';
import { VOLUME_RANGE } from '../../common/volume-slider';
import { PRESETS, type Preset, stringsOf, TRANSPOSITIONS, type Transposition, WRITTEN_SEMITONES } from './instruments';
import { TEMPERAMENTS, type Temperament, type Tuning } from './tuning';

export interface TunerSettings {
  preset: Preset;
  transposition: Transposition;
  temperament: Temperament;
  tonic: number;
  accidental: 'sharp' | 'flat';
  isFine: boolean;
  droneMidi: number;
  droneHasFifth: boolean;
  droneVolume: number;
}

const { low, high } = midiRange('B0', 'C6');
export const DRONE_RANGE = { min: low, max: high };
export const TONIC_RANGE = { min: 0, max: 11 };

export const useTunerSettings = remembered<TunerSettings>(
  'tuner',
  {
    preset: 'chromatic',
    transposition: 'concert',
    temperament: 'equal',
    tonic: 0,
    accidental: 'sharp',
    isFine: false,
    droneMidi: 69,
    droneHasFifth: false,
    droneVolume: 70,
  },
  {
    preset: oneOf(PRESETS),
    transposition: oneOf(TRANSPOSITIONS),
    temperament: oneOf(TEMPERAMENTS),
    tonic: wholeWithin(TONIC_RANGE),
    accidental: oneOf(['sharp', 'flat']),
    isFine: isBoolean,
    droneMidi: wholeWithin(DRONE_RANGE),
    droneHasFifth: isBoolean,
    droneVolume: wholeWithin(VOLUME_RANGE),
  },
);

export function useTuning(): Tuning {
  const { temperament, tonic } = useTunerSettings();
  return { a4Hz: useDevice((device) => device.a4Hz), temperament, tonic };
}

/** A sounding note as the player reads it. */
export function writtenPitch(midi: number, { preset, transposition, accidental }: TunerSettings): Pitch {
  if (preset === 'chromatic') return spellMidi(midi + WRITTEN_SEMITONES[transposition], accidental);
  return stringsOf(preset).find((string) => toMidi(string) === midi) ?? spellMidi(midi, accidental);
}
