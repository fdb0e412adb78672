import { useMusicNames } from '@stavelight/shared/notation';
import { Button, Choice } from '@stavelight/shared/ui';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { partChoices } from '../my-part';
import { MY_PART_MODES } from '../settings/view-settings';
import type { Rehearsal } from '../use-rehearsal';
import { Mixer } from './mixer';
import styles from './panels.module.css';

/** One tap on a name makes that line the loudest. The mixer below it is for everything finer. */
export function PartPanel({ rehearsal }: { rehearsal: Rehearsal }): ReactElement {
  const { t } = useTranslation('scanner');
  const names = useMusicNames();
  const { score, timeline, settings, change } = rehearsal;
  const [showsMixer, setShowsMixer] = useState(false);
  const lines = partChoices(timeline.lines).map((line) => ({
    value: line.id,
    label: names.line(line, timeline.lines, score),
  }));
  return (
    <div className={styles.narrow}>
      <div className={styles.caption}>
        <p>{t('viewer.part.hint')}</p>
        <Button
          size="sm"
          variant="ghost"
          icon={showsMixer ? ChevronUp : ChevronDown}
          aria-expanded={showsMixer}
          onClick={() => setShowsMixer(!showsMixer)}
        >
          {t('viewer.mixer.title')}
        </Button>
      </div>
      <Choice<string | undefined>
        hideLabel
        label={t('viewer.chips.part')}
        options={[{ value: undefined, label: t('viewer.part.all') }, ...lines]}
        value={settings.myPart}
        onChange={(myPart) => change({ myPart })}
      />
      {settings.myPart && (
        <Choice
          label={t('viewer.part.mode')}
          options={MY_PART_MODES.map((value) => ({ value, label: t(`viewer.part.${value}`) }))}
          value={settings.myPartMode}
          onChange={(myPartMode) => change({ myPartMode })}
        />
      )}
      {showsMixer && <Mixer rehearsal={rehearsal} />}
    </div>
  );
}
