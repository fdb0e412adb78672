import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';

export function useVideoText(): TFunction {
  return useTranslation('marketing', { keyPrefix: 'video' }).t as TFunction;
}
