import { usePlayerState } from '@stavelight/shared/notation';
import { storedValue } from '@stavelight/shared/runtime';
import type { Score } from '@stavelight/shared/score';
import { sameClef } from '@stavelight/shared/theory';
import { Alert, Button, classNames, IconButton } from '@stavelight/shared/ui';
import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ViewSettings } from './settings/view-settings';
import styles from './sheet-viewer.module.css';
import type { Rehearsal } from './use-rehearsal';

type Hint = 'too-many-bars' | 'too-wide' | 'clef-change' | 'musicxml';

const REMEDIES: Partial<Record<Hint, Partial<ViewSettings>>> = {
  'too-many-bars': { fitsBars: true },
  'too-wide': { horizontal: true },
  'clef-change': { horizontal: true },
};

const dismissed = storedValue<unknown[]>({
  name: 'viewer-hints-seen',
  version: 1,
  parse: (data) => (Array.isArray(data) ? data : undefined),
});

/** One hint at a time, the most pressing. One that has been closed does not come back on this device. */
export function LayoutHint({
  rehearsal,
  isCrowded,
}: {
  rehearsal: Rehearsal;
  isCrowded: boolean;
}): ReactElement | null {
  const { t } = useTranslation('scanner');
  const { score, player, settings, change } = rehearsal;
  const [seen, setSeen] = useState(() => dismissed.read() ?? []);
  const { status } = usePlayerState(player);
  const due: (Hint | false)[] = [
    isCrowded && (settings.fitsBars ? 'too-wide' : 'too-many-bars'),
    !settings.horizontal && changesClef(score) && 'clef-change',
    'musicxml',
  ];
  const hint = due.find((one) => one && !seen.includes(one));
  if (!hint || status === 'playing' || status === 'preparing') return null;

  const remedy = REMEDIES[hint];
  const close = (): void => {
    dismissed.write([...seen, hint]);
    setSeen([...seen, hint]);
  };
  return (
    <Alert
      className={classNames(styles.layoutHint, hint === due[0] && styles.pressing)}
      action={<IconButton icon={X} size="sm" label={t('viewer.hints.close')} onClick={close} />}
    >
      <span>{t(`viewer.hints.${hint}.text`)}</span>
      {remedy && (
        <Button size="sm" onClick={() => change(remedy)}>
          {t(`viewer.hints.${hint}.action`)}
        </Button>
      )}
    </Alert>
  );
}

function changesClef({ parts }: Score): boolean {
  return parts
    .flatMap(({ staves }) => staves)
    .some(({ clef: written, measures }) => {
      const opening = measures[0]?.clef ?? written;
      return measures.some(({ clef = opening, clefChanges }) => clefChanges?.length || !sameClef(clef, opening));
    });
}
