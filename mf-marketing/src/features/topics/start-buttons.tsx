import type { ConfigResponse } from '@stavelight/shared/contract';
import { ButtonLink } from '@stavelight/shared/ui';
import { ArrowRight, Smartphone } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './topic.module.css';
import type { Topic } from './topics';

const STORES = ['ios', 'android'] as const;

export type OnTopicEvent = (
  name: 'close' | 'screenshot_click' | 'start_click' | `${(typeof STORES)[number]}_store_click`,
) => void;

export interface TopicProps {
  topic: Topic;
  config: ConfigResponse | undefined;
  onEvent: OnTopicEvent | undefined;
}

/** The way into the app, and to each store that the operator has published it in. */
export function StartButtons({
  topic,
  config,
  onEvent,
  children,
}: TopicProps & { children?: ReactNode }): ReactElement {
  const { t } = useTranslation('marketing');
  return (
    <div className={styles.buttons}>
      <ButtonLink
        variant="primary"
        size="lg"
        icon={ArrowRight}
        to={topic.start}
        onClick={() => onEvent?.('start_click')}
      >
        {t(`topics.pages.${topic.id}.start`)}
      </ButtonLink>
      {children}
      {STORES.map((store) => {
        const url = config?.store_links[store];
        return (
          url && (
            <ButtonLink
              key={store}
              size="lg"
              icon={Smartphone}
              to={url}
              target="_blank"
              rel="noreferrer"
              onClick={() => onEvent?.(`${store}_store_click`)}
            >
              {t(`topics.stores.${store}`)}
            </ButtonLink>
          )
        );
      })}
    </div>
  );
}
