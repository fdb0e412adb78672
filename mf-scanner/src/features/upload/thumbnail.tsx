import { classNames, Spinner } from '@stavelight/shared/ui';
import { FileMusic } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DraftFile } from './draft';
import styles from './thumbnail.module.css';

/** The page's picture, or an icon where the browser cannot draw one. */
export function Thumbnail({
  of: { picture, preparing },
  className,
}: {
  of: DraftFile;
  className?: string;
}): ReactElement {
  const standIn = preparing ? <Spinner /> : <FileMusic aria-hidden strokeWidth={1.5} />;
  return (
    <span className={classNames(styles.thumbnail, className)}>
      {picture?.thumbnailUrl ? <img src={picture.thumbnailUrl} alt="" /> : standIn}
    </span>
  );
}
