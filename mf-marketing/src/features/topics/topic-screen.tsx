import { TOPIC_PATHS } from '@stavelight/shared/contract';
import { track, useDevice, useServerConfig } from '@stavelight/shared/runtime';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useSearchParams } from 'react-router';
import { usePageMeta } from '../../common/use-page-meta';
import { topicMeta } from './topic-meta';
import { TopicPage } from './topic-page';
import { TOPICS } from './topics';

/** Anyone can write a link, so only what looks like a campaign's name becomes an event. */
const SOURCE = /^[\w.-]{1,40}$/;

export function TopicScreen(): ReactElement {
  const { t } = useTranslation('marketing');
  const { pathname } = useLocation();
  const path = TOPIC_PATHS.find((known) => pathname.startsWith(known)) ?? '/musician-toolkit-app';
  const topic = TOPICS[path].id;
  const source = useSearchParams()[0].get('source') ?? '';
  const mayCount = useDevice(({ consent }) => consent === 'all');
  const config = useServerConfig();
  usePageMeta(topicMeta(t, path));

  // A first visit begins before the cookie banner is answered, so the count waits for that.
  useEffect(() => {
    if (mayCount && SOURCE.test(source)) track(`${source}_visit`, { topic });
  }, [mayCount, source, topic]);

  return <TopicPage key={path} path={path} config={config} onEvent={(name) => track(name, { topic })} />;
}
