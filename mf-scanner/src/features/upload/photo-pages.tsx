import { IconButton, VisuallyHidden } from '@stavelight/shared/ui';
import { ChevronLeft, ChevronRight, RotateCw } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type DraftFile, moveFile, turnPage } from './draft';
import { EnlargedPage } from './enlarged-page';
import styles from './pages.module.css';
import { Thumbnail } from './thumbnail';

/** The pictures in page order, to be moved and turned. */
export function PhotoPages({ files }: { files: DraftFile[] }): ReactElement {
  const { t } = useTranslation('scanner');
  const [announcement, setAnnouncement] = useState('');
  const [enlarged, setEnlarged] = useState<{ number: number; url: string; turns: number | undefined }>();
  useEffect(() => () => enlarged && URL.revokeObjectURL(enlarged.url), [enlarged]);

  function arrow(from: number, name: string, direction: 'earlier' | 'later'): ReactElement {
    const to = from + (direction === 'earlier' ? -1 : 1);
    const possible = to >= 0 && to < files.length;
    return (
      <IconButton
        size="sm"
        icon={direction === 'earlier' ? ChevronLeft : ChevronRight}
        label={t(`upload.preview.${direction}`, { number: from + 1 })}
        // Not `disabled`, which would drop the focus when a page reaches the end.
        aria-disabled={!possible}
        onClick={() => {
          if (!possible) return;
          moveFile(from, to);
          setAnnouncement(t('upload.preview.moved', { name, number: to + 1 }));
        }}
      />
    );
  }

  function picture(page: DraftFile, number: number): ReactElement {
    const turns = page.turns[1];
    const thumbnail = <Thumbnail url={page.picture?.thumbnailUrl} turns={turns} />;
    if (!page.picture?.thumbnailUrl) return thumbnail;
    return (
      <>
        <button
          type="button"
          aria-label={t('upload.preview.enlarge', { number })}
          className={styles.picture}
          onClick={() => setEnlarged({ number, turns, url: URL.createObjectURL(page.file) })}
        >
          {thumbnail}
        </button>
        <IconButton
          variant="secondary"
          size="sm"
          icon={RotateCw}
          label={t('upload.preview.turn', { number })}
          className={styles.turn}
          onClick={() => {
            turnPage(page, 1);
            setAnnouncement(t('upload.preview.turned', { number, degrees: (90 * ((turns ?? 0) + 1)) % 360 }));
          }}
        />
      </>
    );
  }

  return (
    <>
      <ol aria-label={t('upload.preview.list')} className={styles.pages}>
        {files.map((page, index) => (
          <li key={page.key} className={styles.page}>
            {picture(page, index + 1)}
            <p className={styles.name}>{page.file.name}</p>
            {files.length > 1 && (
              <div className={styles.controls}>
                {arrow(index, page.file.name, 'earlier')}
                {t('upload.preview.page', { number: index + 1 })}
                {arrow(index, page.file.name, 'later')}
              </div>
            )}
          </li>
        ))}
      </ol>
      <VisuallyHidden role="status">{announcement}</VisuallyHidden>
      {enlarged && <EnlargedPage {...enlarged} onClose={() => setEnlarged(undefined)} />}
    </>
  );
}
