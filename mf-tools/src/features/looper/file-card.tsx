import { Alert, Card, IconButton, Loading } from '@stavelight/shared/ui';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './looper-screen.module.css';
import { type OpenFile, useOpenFiles } from './open-files';
import { MAX_MEGABYTES, MAX_MINUTES } from './open-track';
import { Player } from './player';

export interface FileCardProps {
  file: OpenFile;
  hasKeys: boolean;
  onRemove: () => void;
}

/** One opened file: being read, refused, or ready to play. */
export function FileCard({ file: { id, name, content }, hasKeys, onRemove }: FileCardProps): ReactElement {
  const { t } = useTranslation('tools');
  const markUsed = (): void => useOpenFiles.setState({ lastUsedId: id });
  return (
    <Card aria-label={name} onFocus={markUsed} onPointerDown={markUsed}>
      <div className={styles.fileName}>
        <h2 title={name}>{name}</h2>
        <IconButton icon={X} label={t('looper.remove', { name })} onClick={onRemove} />
      </div>
      {content === undefined && <Loading label={t('looper.loading')} />}
      {typeof content === 'string' && (
        <Alert tone="error">
          {t(`looper.problems.${content}`, { minutes: MAX_MINUTES, megabytes: MAX_MEGABYTES })}
        </Alert>
      )}
      {typeof content === 'object' && <Player track={content} {...{ name, hasKeys }} />}
    </Card>
  );
}
