import { Dialog } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Thumbnail } from './thumbnail';

interface Props {
  number: number;
  url: string;
  turns: number | undefined;
  onClose: () => void;
}

/** Large enough to see whether the page is the right one, and sharp. */
export function EnlargedPage({ number, url, turns, onClose }: Props): ReactElement {
  const { t } = useTranslation('scanner');
  return (
    <Dialog size="md" title={t('upload.preview.page', { number })} onClose={onClose}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it */}
      <div tabIndex={0}>
        <Thumbnail url={url} turns={turns} />
      </div>
    </Dialog>
  );
}
