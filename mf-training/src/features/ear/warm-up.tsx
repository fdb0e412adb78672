import { cadence, type EarTestResponse, type Sound } from '@stavelight/shared/contract';
import { parsePitch } from '@stavelight/shared/theory';
import { Button } from '@stavelight/shared/ui';
import { Play, Square } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { itemLabel } from '../../common/item-label';
import { SoundCheck } from '../../common/sound-check';
import { SoundFailure } from '../../common/sound-failure';
import { useSound } from '../../common/use-sound';
import styles from './ear.module.css';
import { noteNames } from './sounds';

interface Example {
  id: string;
  label: string;
  sound: Sound;
}

const C_MAJOR_CADENCE = cadence(parsePitch('C4'), 'major');

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Once is enough for a visit. */
let hasCheckedSound = false;

/** Plays each sound of the level with its name, and any of them again at a tap. */
export function WarmUp({ test }: { test: EarTestResponse }): ReactElement {
  const { t } = useTranslation('training');
  const { sounding, hasFailed, play, stop } = useSound();
  const [isChecking, setChecking] = useState(!hasCheckedSound);

  const groups = test.warm_up.map(({ category, examples }) => {
    const named = examples.map(
      ({ value, sound }): Example => ({ id: `${category} ${value}`, label: itemLabel(t, category, value), sound }),
    );
    const hasKey = category === 'pitches' && test.level.value !== 'expert';
    const opening = hasKey ? [{ id: 'cadence', label: t('ear.warm-up.cadence'), sound: C_MAJOR_CADENCE }] : [];
    return { category, examples: [...opening, ...named] };
  });

  async function playAll(): Promise<void> {
    for (const { id, sound } of groups.flatMap(({ examples }) => examples))
      if ((await play(sound, id)) !== 'ended') return;
  }
  const begin = useEffectEvent(() => void playAll());
  useEffect(() => {
    if (!isChecking) begin();
  }, [isChecking]);

  return (
    <>
      <div className={styles.prompt}>
        <h2>{t('ear.warm-up.title')}</h2>
        <p>{test.sheet ? t('ear.warm-up.sheet', { title: test.sheet.title }) : t('ear.warm-up.text')}</p>
      </div>
      <Button
        className={styles.centred}
        icon={sounding ? Square : Play}
        onClick={sounding ? stop : () => void playAll()}
      >
        {t(sounding ? 'ear.warm-up.stop' : 'ear.warm-up.play')}
      </Button>
      {hasFailed && <SoundFailure />}
      {groups.map(({ category, examples }) => (
        <section key={category} className={styles.group}>
          {groups.length > 1 && <h3>{t(`categories.${category}`)}</h3>}
          <div className={styles.options}>
            {examples.map(({ id, label, sound }) => (
              <button
                key={id}
                type="button"
                className={styles.option}
                data-sounding={sounding?.name === id || undefined}
                ref={sounding?.name === id ? bringIntoView : undefined}
                onClick={() => void play(sound, id)}
              >
                <span>
                  {label}{' '}
                  <small>{id === 'cadence' ? t('ear.warm-up.cadence-chords') : noteNames(sound).join(' ')}</small>
                </span>
              </button>
            ))}
          </div>
        </section>
      ))}
      {isChecking && (
        <SoundCheck
          onDone={() => {
            hasCheckedSound = true;
            setChecking(false);
          }}
        />
      )}
    </>
  );
}
