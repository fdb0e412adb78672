import { output } from '@stavelight/shared/runtime';
import { classNames, Field, FileButton, useFileDrop } from '@stavelight/shared/ui';
import { Download, FolderOpen, Repeat, Snail } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Hint, ToolPage } from '../../common/tool-page';
import { FileCard } from './file-card';
import styles from './looper-screen.module.css';
import { addFiles, closeFile, useOpenFiles } from './open-files';
import { ACCEPTED_FILES, MAX_MINUTES } from './open-track';

const FEATURES = { looping: Repeat, tempo: Snail, downloading: Download };

export function LooperScreen(): ReactElement {
  const { t } = useTranslation('tools');
  const { files, lastUsedId } = useOpenFiles();
  const input = useRef<HTMLDivElement>(null);
  const isEmpty = files.length === 0;
  const playable = files.filter(({ content }) => typeof content === 'object');
  const keyed = playable.find(({ id }) => id === lastUsedId) ?? playable[0];

  function add(chosen: File[]): void {
    addFiles(chosen);
    // The new players appear just below it.
    input.current?.scrollIntoView({ block: 'nearest' });
  }

  function remove(id: number): void {
    closeFile(id);
    input.current?.querySelector('button')?.focus({ preventScroll: true });
  }

  const isDragging = useFileDrop(output.isSupported() ? add : undefined);

  return (
    <ToolPage topic="looper">
      <div ref={input} className={classNames(styles.input, isEmpty && styles.empty, isDragging && styles.dragging)}>
        {isEmpty && <h2>{t('looper.add.title')}</h2>}
        <Hint>{t('looper.add.hint', { minutes: MAX_MINUTES })}</Hint>
        <FileButton
          variant={isEmpty ? 'primary' : 'secondary'}
          size={isEmpty ? 'lg' : 'sm'}
          icon={FolderOpen}
          accept={ACCEPTED_FILES}
          disabled={!output.isSupported()}
          onFiles={add}
        >
          {t(isEmpty ? 'looper.add.choose' : 'looper.add.more')}
        </FileButton>
      </div>
      {files.map((file) => (
        <FileCard key={file.id} file={file} hasKeys={file === keyed} onRemove={() => remove(file.id)} />
      ))}
      {isEmpty && (
        <>
          <ul className={styles.features}>
            {Object.entries(FEATURES).map(([id, Icon]) => (
              <li key={id}>
                <Icon aria-hidden />
                <h3>{t(`looper.features.${id}.title`)}</h3>
                <Hint>{t(`looper.features.${id}.text`)}</Hint>
              </li>
            ))}
          </ul>
          <Field
            disabled
            type="url"
            label={t('looper.add.link')}
            hint={t('looper.add.link-hint')}
            className={styles.link}
          />
        </>
      )}
    </ToolPage>
  );
}
