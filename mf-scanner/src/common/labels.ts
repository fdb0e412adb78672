import type { Score } from '@stavelight/shared/score';
import { type Key, keyTonic, noteName } from '@stavelight/shared/theory';
import type { TFunction } from 'i18next';

export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export function signedText(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace('-', '−');
}

/** A signature alone does not tell major from minor, so then both keys are named. */
export function keyText(t: TFunction, { parts }: Score): string {
  const key = parts[0]?.staves[0]?.measures[0]?.key ?? parts[0]?.staves[0]?.key ?? { fifths: 0 };
  const tonic = (mode: Key['mode']): string =>
    noteName(keyTonic({ ...key, mode }))
      .replace('#', '♯')
      .replace('b', '♭');
  return t(`viewer.key.${key.mode ?? 'either'}`, { major: tonic('major'), minor: tonic('minor') });
}

export function barText(t: TFunction, number: number): string {
  return number === 0 ? t('viewer.upbeat') : t('viewer.bar', { number });
}
