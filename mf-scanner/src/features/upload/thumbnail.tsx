import { classNames, Spinner } from '@stavelight/shared/ui';
import { FileMusic } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import styles from './thumbnail.module.css';

interface Props {
  url: string | undefined;
  /** Quarter turns, clockwise. */
  turns?: number | undefined;
  waiting?: boolean;
  className?: string | undefined;
  ref?: Ref<HTMLSpanElement>;
}

/** The page's picture, or an icon where the browser cannot draw one. */
export function Thumbnail({ url, turns = 0, waiting, className, ref }: Props): ReactElement {
  const standIn = waiting ? <Spinner /> : <FileMusic aria-hidden strokeWidth={1.5} />;
  return (
    <span ref={ref} className={classNames(styles.thumbnail, className)}>
      {url ? (
        <img
          src={url}
          alt=""
          className={turns % 2 === 1 ? styles.sideways : undefined}
          style={{ rotate: `${90 * turns}deg` }}
        />
      ) : (
        standIn
      )}
    </span>
  );
}
