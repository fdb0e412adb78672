import { paths, TOPIC_PATHS } from '@stavelight/shared/contract';

export const SOCIAL_CARD_SIZE = { width: 1200, height: 630 };

/** The picture for a shared link, in `shell/public`. A page without its own has the scanner's. */
export function socialCard(path: string, language: string): string {
  return `/social/${language}${TOPIC_PATHS.find((topic) => topic === path) ?? paths.scannerLanding}.jpg`;
}
