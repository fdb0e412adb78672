import { TRIAL_REMINDER_DAYS } from '@stavelight/shared/contract';
import { useDevice } from '@stavelight/shared/runtime';
import { Button, Confetti } from '@stavelight/shared/ui';
import {
  Bell,
  BellRing,
  CalendarCheck,
  Ear,
  Flame,
  Gift,
  GraduationCap,
  LockOpen,
  type LucideIcon,
  MicVocal,
  Piano,
  ScanLine,
  Sparkles,
  Target,
} from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useBillingText } from '../../common/billing-text';
import { askForNotifications } from '../../common/notifications';
import type { Offers } from './offers';
import { Heading, type Point, Points } from './panel';
import styles from './paywall.module.css';

export interface PageProps {
  offers: Offers;
  onNext: () => void;
}

/** By the values of the survey's question about goals. The first ones stand in for someone who has not answered. */
const GOAL_ICONS: Record<string, LucideIcon> = {
  learn_parts: ScanLine,
  sing_in_tune: MicVocal,
  improve_ear: Ear,
  play_by_ear: Piano,
  daily_practice: Flame,
  teach: GraduationCap,
};
const MAX_GOALS = 3;

export function GoalPage({ onNext }: PageProps): ReactElement {
  const { t } = useBillingText();
  const answer = useDevice(({ survey }) => survey?.goals);
  const chosen = Object.entries(GOAL_ICONS).filter(([goal]) => answer?.includes(goal));
  const suffix = chosen.length > 0 ? '' : '-general';
  const points = (chosen.length > 0 ? chosen : Object.entries(GOAL_ICONS))
    .slice(0, MAX_GOALS)
    .map(([goal, icon]) => ({ icon, title: t(`goal.${goal}.title`), text: t(`goal.${goal}.text`) }));
  return (
    <>
      <Confetti />
      <Heading
        icon={Target}
        title={t(`goal.title${suffix}`, { count: points.length })}
        lead={t(`goal.lead${suffix}`, { count: points.length })}
      />
      <Points points={points} />
      <NextButton onNext={onNext} />
    </>
  );
}

export function FeaturesPage({ offers, onNext }: PageProps): ReactElement {
  const { t } = useBillingText();
  const { premium_scans_per_month, free_scans } = offers.config.quota;
  const point = (icon: LucideIcon, name: string): Point => ({
    icon,
    title: t(`features.${name}.title`, { count: premium_scans_per_month }),
    text: t(`features.${name}.text`, { count: free_scans }),
  });
  return (
    <>
      <Heading icon={Sparkles} title={t('features.title')} />
      <Points
        points={[point(ScanLine, 'scans'), point(Ear, 'ear'), point(MicVocal, 'vocal'), point(Piano, 'practice')]}
      />
      <NextButton onNext={onNext} />
    </>
  );
}

export function IntroPage({ offers, onNext }: PageProps): ReactElement {
  const { t } = useBillingText();
  const { trialDays, price } = offers.regular.yearly;
  const point = (icon: LucideIcon, name: string, day: number): Point => ({
    icon,
    title: t(`intro.${name}.title`, { day }),
    text: t(`intro.${name}.text`, { price }),
  });
  const reminderDay = trialDays - TRIAL_REMINDER_DAYS;
  const points = [
    point(LockOpen, 'today', 0),
    ...(reminderDay > 0 ? [point(Bell, 'remind', reminderDay)] : []),
    point(CalendarCheck, 'charge', trialDays),
  ];
  return (
    <>
      <Heading icon={Gift} title={t('intro.title', { count: trialDays })} />
      <Points isTimeline points={points} />
      <NextButton label={t('intro.action')} onNext={onNext} />
    </>
  );
}

export function ReminderPage({ onNext }: PageProps): ReactElement {
  const { t } = useBillingText();
  const [isAsking, setAsking] = useState(false);
  function ask(): void {
    setAsking(true);
    // Whatever the answer, the plans come next.
    askForNotifications().then(onNext, onNext);
  }
  return (
    <>
      <Heading icon={BellRing} title={t('reminder.title')} lead={t('reminder.lead', { count: TRIAL_REMINDER_DAYS })} />
      <div className={styles.actions}>
        <Button wide variant="primary" size="lg" busy={isAsking} onClick={ask}>
          {t('reminder.allow')}
        </Button>
        <Button wide variant="ghost" onClick={onNext}>
          {t('reminder.skip')}
        </Button>
      </div>
    </>
  );
}

function NextButton({ label, onNext }: { label?: string; onNext: () => void }): ReactElement {
  const { t } = useTranslation('common');
  return (
    <div className={styles.actions}>
      <Button wide variant="primary" size="lg" onClick={onNext}>
        {label ?? t('actions.continue')}
      </Button>
    </div>
  );
}
