import type { TopicPath } from '@stavelight/shared/contract';
import type { TFunction } from 'i18next';
import type { PageMeta } from '../../common/use-page-meta';
import { TOPICS } from './topics';

export function topicMeta(t: TFunction, path: TopicPath): Required<PageMeta> {
  const text = (key: keyof PageMeta): string => t(`marketing:topics.pages.${TOPICS[path].id}.${key}`);
  return { title: text('title'), description: text('description'), keywords: text('keywords') };
}
