import type { Sheet } from '@stavelight/shared/contract';
import { clockText, formatDay, formatFileSize } from '@stavelight/shared/i18n';
import { useMusicNames } from '@stavelight/shared/notation';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { openingKey } from '../../common/labels';
import { writtenBpm } from './settings/view-settings';
import styles from './sheet-viewer.module.css';
import type { Rehearsal } from './use-rehearsal';

const SECONDS_UP_TO = 60;

/** The facts of a sheet as it is written, whatever the settings. */
export function InfoBar({ sheet, rehearsal }: { sheet: Sheet; rehearsal: Rehearsal }): ReactElement {
  const { t, i18n } = useTranslation('scanner');
  const { score, timeline, settings } = rehearsal;
  const names = useMusicNames();
  const seconds = Math.max(1, Math.round(sheet.total_processing_time_in_seconds ?? 0));
  const scanTime =
    seconds <= SECONDS_UP_TO
      ? t('viewer.info.seconds', { seconds })
      : t('viewer.info.minutes', { clock: clockText(seconds) });
  const isScan = sheet.origin === 'scan';
  const facts = {
    composer: score.composer,
    key: names.key(openingKey(score), settings.german),
    metre: sheet.abc_time_signature,
    tempo: t('viewer.info.bpm', { bpm: writtenBpm(timeline) }),
    length: clockText(Math.round(timeline.durationSeconds)),
    parts: score.parts.map((_, part) => names.part(score, part, timeline.lines)).join('\n'),
    uploader: sheet.uploaded_by?.nickname,
    added: formatDay(sheet.created_at, i18n.language),
    'scan-time': isScan && sheet.total_processing_time_in_seconds !== null && scanTime,
    model: isScan && sheet.model_name,
    files: sheet.files
      .map(({ title, file_size }) => `${title} (${formatFileSize(file_size, i18n.language)})`)
      .join('\n'),
  };
  return (
    <aside className={styles.info} aria-label={t('viewer.info.title')}>
      <h2>{t('viewer.info.title')}</h2>
      <dl>
        {Object.entries(facts).map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt>{t(`viewer.info.${name}`)}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
    </aside>
  );
}
