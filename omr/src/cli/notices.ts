import type { ScanNotice } from '@stavelight/shared/score';

const NOTICES: Record<ScanNotice['kind'], string> = {
  tablature: 'its tablature was left out',
  percussion: 'its percussion staves were left out',
  'mostly-guessed': 'most of its bars are guesses; a clearer picture should help',
};

export function describeNotice({ page, kind }: ScanNotice): string {
  return `Page ${page}: ${NOTICES[kind]}.`;
}
