import type { TFunction } from 'i18next';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import messages from '../i18n/locales/en/notation.json';
import type { Line, Score } from '../score';
import { germanKeyName, type InstrumentId, type Key, keyTonic, noteLabelIn } from '../theory';
import { useOwnText } from '../ui';

export interface MusicNames {
  instrument(id: InstrumentId): string;
  part(score: Score, index: number, lines?: readonly Line[]): string;
  /** Tells a line from all the others of its score. */
  line(line: Line, lines: readonly Line[], score: Score): string;
  /** Tells a line from the others of its part. */
  lineInPart(line: Line, score: Score): string;
  /** A signature alone does not tell major from minor, so then both keys are named. */
  key(key: Key, german?: boolean): string;
  /** By its number; 0 is the upbeat. */
  bar(number: number): string;
}

export function useNotationText(): TFunction {
  return useOwnText('notation', messages);
}

export function useMusicNames(): MusicNames {
  const t = useNotationText();
  const { language } = useTranslation().i18n;
  return useMemo(() => musicNames(t, language), [t, language]);
}

export function musicNames(t: TFunction, language = 'en'): MusicNames {
  const oneOf = (kind: string, index: number, count: number): string[] =>
    count < 2 ? [] : [count === 2 ? t(`${kind}.${index}`) : t(`${kind}.numbered`, { number: index + 1 })];
  const placeOf = ({ part, staff, voice, voices }: Line, { parts }: Score): string[] => [
    ...oneOf('staves', staff, parts[part]?.staves.length ?? 1),
    ...oneOf('voices', voice, voices),
  ];
  const capitalised = (words: string[]): string => words.join(', ').replace(/^./u, (first) => first.toUpperCase());

  const names: MusicNames = {
    instrument: (id) => t(`instruments.${id}`),
    bar: (number) => (number === 0 ? t('upbeat') : t('bar', { number })),

    part({ parts }, index, lines = []) {
      const { name, staves = [] } = parts[index] ?? {};
      const roles = lines.flatMap(({ part, role }) => (part === index && role ? [t(`roles.${role}`)] : []));
      if (name) return name;
      if (roles.length > 0) return roles.length > 2 ? t('parts.choir') : roles.join(', ');
      if (staves.length === 2) return t('parts.keyboard');
      return parts.length === 1 ? t('parts.only') : t('parts.numbered', { number: index + 1 });
    },

    line(line, lines, score) {
      if (line.role && lines.filter(({ role }) => role === line.role).length === 1) return t(`roles.${line.role}`);
      const place = placeOf(line, score);
      const needsPart = score.parts.length > 1 || place.length === 0;
      return capitalised([...(needsPart ? [names.part(score, line.part, lines)] : []), ...place]);
    },

    lineInPart: (line, score) => (line.role ? t(`roles.${line.role}`) : capitalised(placeOf(line, score))),

    key(key, german) {
      const inMode = (mode: 'major' | 'minor'): string =>
        german
          ? germanKeyName({ ...key, mode })
          : t(`key.${mode}`, { tonic: noteLabelIn(keyTonic({ ...key, mode }), language) });
      return key.mode ? inMode(key.mode) : t('key.either', { major: inMode('major'), minor: inMode('minor') });
    },
  };
  return names;
}
