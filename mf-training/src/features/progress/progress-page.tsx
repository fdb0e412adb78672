import type { TrainingArea } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { openOverlay, platform, useServerConfig } from '@stavelight/shared/runtime';
import { AppBanner, Button, Failure, Loading, Page } from '@stavelight/shared/ui';
import { Flame, Play, Sparkles } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './progress.module.css';
import { ToolShortcuts } from './tool-shortcuts';
import { Tutorial } from './tutorial';
import type { ProgressLoad } from './use-progress';

interface Props<Progress> {
  area: TrainingArea;
  /** Absent for a guest, who has no progress. */
  load?: ProgressLoad<Progress>;
  figures?: (progress: Progress) => ReactNode;
  onStart: () => void;
  /** Buttons beside the one that starts. */
  actions?: ReactNode;
  children?: ReactNode;
}

const MOTIVATION_COUNT = 3;

export function ProgressPage<Progress>({
  area,
  load,
  figures,
  onStart,
  actions,
  children,
}: Props<Progress>): ReactElement {
  const { t } = useTranslation('training');
  const streak = load?.status === 'data' ? load.data.streak : undefined;
  const storeLinks = useServerConfig()?.store_links;
  const days = streak?.combined.total ?? 0;
  return (
    <Page
      title={t(`common:areas.${area}.title`)}
      lead={t(`progress.${area}.subtitle`)}
      actions={
        streak && (
          <Button
            size="sm"
            icon={Flame}
            className={styles.streak}
            aria-label={t('streak.title', { count: days })}
            onClick={() => openOverlay('training/streak', { streak })}
          >
            {t('units.days', { count: days })}
          </Button>
        )
      }
    >
      <div className={styles.actions}>
        <Button variant="primary" size="lg" icon={Play} onClick={onStart}>
          {t(`progress.${area}.start`)}
        </Button>
        {actions}
      </div>
      {children}
      {load?.status === 'loading' && <Loading />}
      {load?.status === 'failure' && (
        <Failure
          headingLevel={2}
          title={t('progress.failure')}
          text={failureText(t, load.error)}
          onRetry={load.retry}
        />
      )}
      {load?.status === 'data' && figures?.(load.data.progress)}
      {load?.status !== 'loading' && (
        <>
          <p className={styles.motivation}>
            <Sparkles aria-hidden size={20} />
            {t(`progress.${area}.motivation.${days % MOTIVATION_COUNT}`)}
          </p>
          <ToolShortcuts area={area} />
          {!platform.isNative && <AppBanner links={storeLinks} />}
          <Tutorial area={area} />
        </>
      )}
    </Page>
  );
}
