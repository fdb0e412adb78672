import { type CSSProperties, type ReactElement, type ReactNode, useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './music-stand.module.css';

export interface MusicStandProps {
  /** What stands above the music. */
  head: ReactNode;
  /** Stays at the bottom of the window while the music scrolls. */
  dock: ReactNode;
  children: ReactNode;
}

export function MusicStand({ head, dock, children }: MusicStandProps): ReactElement {
  const { t } = useTranslation('training');
  const [dockHeight, setDockHeight] = useState(0);
  const measure = useCallback((element: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setDockHeight(element.offsetHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return (
    <div className={styles.stand} style={{ '--covered-below': `${dockHeight}px` } as CSSProperties}>
      <div className={styles.page}>
        {head}
        <section className={styles.music} aria-label={t('voice.notation')}>
          {children}
        </section>
      </div>
      <div ref={measure} className={styles.dock}>
        {dock}
      </div>
    </div>
  );
}
