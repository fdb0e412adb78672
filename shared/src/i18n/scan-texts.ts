import type { TFunction } from 'i18next';
import { SCAN_ERROR_KINDS, type ScanErrorKind } from '../contract';

/** The message, with a `title` and a `text`, for why a scan failed. A newer server may name kinds unknown here. */
export function scanErrorKey(kind: ScanErrorKind | null): string {
  return `common:scan-errors.${kind && SCAN_ERROR_KINDS.includes(kind) ? kind : 'ProcessingError'}`;
}

/** Each stage is named up to and including its percentage. */
const STAGES = [
  [1, 'queued'],
  [25, 'analysing'],
  [50, 'detecting'],
  [70, 'fine-tuning'],
  [80, 'transforming'],
  [90, 'almost-ready'],
] as const;

export function scanStageText(t: TFunction, percent: number): string {
  const stage = STAGES.find(([upTo]) => percent <= upTo)?.[1] ?? 'final-touches';
  return t(`common:scan.stages.${stage}`);
}

/** Such as "40% · 12 sec left". */
export function scanAmountText(t: TFunction, percent: number, secondsLeft: number | null): string {
  if (!secondsLeft) return t('common:scan.percent', { percent });
  return secondsLeft < 60
    ? t('common:scan.seconds-left', { percent, seconds: Math.ceil(secondsLeft) })
    : t('common:scan.minutes-left', { percent, minutes: Math.ceil(secondsLeft / 60) });
}
