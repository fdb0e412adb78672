import { signed } from '@stavelight/shared/i18n';
import { type MidiRange, pitchClass, spellMidi } from '@stavelight/shared/theory';
import type { TFunction } from 'i18next';
import { pitchText } from '../note-names';

export function centsText(t: TFunction, cents: number): string {
  const whole = Math.round(cents);
  return t('training:voice.cents', { count: Math.abs(whole), cents: signed(whole) });
}

export function midiLabel(midi: number): string {
  return pitchText(spellMidi(midi));
}

export function rangeLabel({ low, high }: MidiRange): string {
  return `${midiLabel(low)}–${midiLabel(high)}`;
}

/** Every C and G inside a view, to find one's way by. */
export function landmarks({ low, high }: MidiRange): { midi: number; text: string }[] {
  return Array.from({ length: high - low - 1 }, (_, index) => low + index + 1)
    .filter((midi) => [0, 7].includes(pitchClass(midi)))
    .map((midi) => ({ midi, text: midiLabel(midi) }));
}
