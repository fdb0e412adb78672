import { useMusicNames } from '@stavelight/shared/notation';
import { saveProfile, useSession } from '@stavelight/shared/runtime';
import { INSTRUMENTS, type InstrumentId } from '@stavelight/shared/theory';
import { Select } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { RangeButton } from './range-button';
import styles from './session-picker.module.css';

/** In a profile, this instrument stands for the voice. */
export const VOICE: InstrumentId = 'choir';

/** A choice that the server has not confirmed yet, and offline never will. */
const useUnsaved = create<{ userId?: string; instrument?: InstrumentId }>(() => ({}));

export function useInstrument(): InstrumentId {
  const user = useSession((session) => session.user);
  const { userId, instrument } = useUnsaved();
  return (userId === user?.id ? instrument : undefined) ?? user?.default_instrument ?? 'piano';
}

/** Chooses what the warm-ups are written for, which becomes the account's instrument. */
export function PerformerField({ onRange }: { onRange: () => void }): ReactElement {
  const { t } = useTranslation('training');
  const names = useMusicNames();
  const instrument = useInstrument();
  return (
    <div className={styles.performer}>
      <Select
        label={t('practice.instrument')}
        value={instrument}
        onChange={(event) => void choose(event.currentTarget.value as InstrumentId)}
      >
        <option value={VOICE}>{t('practice.voice')}</option>
        {INSTRUMENTS.filter(({ id }) => id !== VOICE).map(({ id }) => (
          <option key={id} value={id}>
            {names.instrument(id)}
          </option>
        ))}
      </Select>
      {instrument === VOICE && <RangeButton onClick={onRange} />}
    </div>
  );
}

async function choose(instrument: InstrumentId): Promise<void> {
  useUnsaved.setState({ userId: useSession.getState().user?.id, instrument });
  const isSaved = await saveProfile({ default_instrument: instrument }).then(
    () => true,
    () => false,
  );
  if (isSaved && useUnsaved.getState().instrument === instrument) useUnsaved.setState({ instrument: undefined });
}
