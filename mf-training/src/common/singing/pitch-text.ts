import { type MidiRange, pitchClass, pitchLabel, spellMidi } from '@stavelight/shared/theory';
import type { TFunction } from 'i18next';

/** With a true minus sign, and no sign for zero. */
export function signed(cents: number): string {
  const whole = Math.round(cents);
  return `${whole < 0 ? '−' : whole > 0 ? '+' : ''}${Math.abs(whole)}`;
}

export function centsText(t: TFunction, cents: number): string {
  return t('training:voice.cents', { count: Math.abs(Math.round(cents)), cents: signed(cents) });
}

export function midiLabel(midi: number): string {
  return pitchLabel(spellMidi(midi));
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
