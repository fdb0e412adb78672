import { Alert, Button } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Rehearsal } from '../use-rehearsal';

/** Stands in for a control that has no effect while rounds set the tempo and the key. */
export function RoundsNotice({ rehearsal }: { rehearsal: Rehearsal }): ReactElement {
  const { t } = useTranslation('scanner');
  const end = (
    <Button size="sm" onClick={() => rehearsal.change({ rounds: [] })}>
      {t('viewer.rounds.end')}
    </Button>
  );
  return <Alert action={end}>{t('viewer.rounds.in-charge')}</Alert>;
}
