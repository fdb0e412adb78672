import { type Delivery, openOverlay } from '@stavelight/shared/runtime';
import { Button, Confetti, VisuallyHidden } from '@stavelight/shared/ui';
import { ChartNoAxesColumn, Flame, PartyPopper, Share2 } from 'lucide-react';
import { type CSSProperties, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Exit } from '../use-exit';
import { DeliveryNote } from './delivery-note';
import styles from './result.module.css';

interface Props {
  tone: 'success' | 'passed' | 'failure';
  /** How far the ring is filled, 0 to 100. */
  percent: number;
  /** What the ring shows while it counts up, and what it will come to. */
  figure: string;
  finalFigure: string;
  title: string;
  text: string;
  delivery: Delivery | undefined;
  exit: Exit;
  /** The test to send a friend. Without one, the challenge is the streak. */
  challenge?: { path: string; score: number };
  /** The main button. */
  action?: ReactNode;
  children?: ReactNode;
}

export function ResultView(props: Props): ReactElement {
  const { tone, percent, figure, finalFigure, title, text, delivery, exit, challenge, action, children } = props;
  const { t } = useTranslation('training');
  const streakDays = delivery?.status === 'saved' ? delivery.answer.streak.combined.total : 0;
  const Mood = tone === 'failure' ? Flame : PartyPopper;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className={styles.result} data-tone={tone}>
      {tone !== 'failure' && <Confetti />}
      <div aria-hidden className={styles.ring} style={{ '--percent': `${percent}%` } as CSSProperties}>
        <span>{figure}</span>
      </div>
      <div className={styles.verdict}>
        <h2 ref={heading} tabIndex={-1}>
          <VisuallyHidden>{finalFigure} </VisuallyHidden>
          {title} <Mood aria-hidden size={28} />
        </h2>
        <p>{text}</p>
      </div>
      <DeliveryNote delivery={delivery} />
      <div className={styles.actions}>
        {action}
        <Button variant={action ? 'secondary' : 'primary'} icon={ChartNoAxesColumn} onClick={() => exit.leave()}>
          {t('result.overview')}
        </Button>
        <Button
          variant="ghost"
          icon={Share2}
          onClick={() => openOverlay('training/challenge', { test: challenge, streakDays })}
        >
          {t('challenge.title')}
        </Button>
      </div>
      {children}
    </div>
  );
}
