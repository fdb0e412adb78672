import { comparePair, type TestArea, type WeakSpot } from '@stavelight/shared/contract';
import { Button, Card, IconButton } from '@stavelight/shared/ui';
import { Ear } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { itemLabel } from '../../common/item-label';
import { SoundFailure } from '../../common/sound-failure';
import { useSound } from '../../common/use-sound';
import styles from './progress.module.css';

const AT_FIRST = 4;
const DAY_MS = 86_400_000;

/** What is mistaken for what, and when it comes back. */
export function WeakSpots({ area, spots }: { area: TestArea; spots: WeakSpot[] }): ReactElement {
  const { t } = useTranslation('training');
  const { sounding, play, hasFailed } = useSound();
  const [showsAll, setShowsAll] = useState(false);
  const [nowMs] = useState(Date.now);

  async function hearBoth({ category, item }: WeakSpot, other: string): Promise<void> {
    const [first, second] = comparePair(category, item, other);
    if ((await play(first, `${category} ${item}`)) === 'ended') await play(second, `${category} ${item} other`);
  }

  return (
    <Card title={t('progress.weak.title')}>
      {spots.length === 0 && <p className={styles.muted}>{t(`progress.weak.none-${area}`)}</p>}
      {spots.length > 0 && (
        <ul className={styles.spots}>
          {spots.slice(0, showsAll ? undefined : AT_FIRST).map((spot) => {
            const { category, item, asked, missed, due_at } = spot;
            const [id, name, mistake] = [`${category} ${item}`, itemLabel(t, category, item), spot.mistaken_for[0]];
            const other = mistake && itemLabel(t, category, mistake.item);
            const days = Math.max(0, Math.round((Date.parse(due_at) - nowMs) / DAY_MS + 0.49));
            return (
              <li key={id}>
                <div>
                  <p>
                    <b data-sounding={sounding?.name === id || undefined}>{name}</b>{' '}
                    {other && (
                      <span data-sounding={sounding?.name === `${id} other` || undefined}>
                        {t('progress.weak.taken-for', { other })}
                      </span>
                    )}
                  </p>
                  <small>
                    {[
                      t(`categories.${category}`),
                      t('progress.weak.missed', { missed, asked }),
                      t('progress.weak.due', { count: days }),
                    ].join(' · ')}
                  </small>
                </div>
                {mistake && (
                  <IconButton
                    icon={Ear}
                    label={t('ear.hear-these', { name, other })}
                    onClick={() => void hearBoth(spot, mistake.item)}
                  />
                )}
              </li>
            );
          })}
        </ul>
      )}
      {hasFailed && <SoundFailure />}
      {spots.length > AT_FIRST && (
        <Button size="sm" variant="ghost" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('progress.weak.fewer') : t('progress.weak.all', { count: spots.length })}
        </Button>
      )}
    </Card>
  );
}
