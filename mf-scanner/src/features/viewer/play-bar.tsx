import { useWakeLock } from '@stavelight/shared/audio';
import { type Player, usePlayerState } from '@stavelight/shared/notation';
import { output } from '@stavelight/shared/runtime';
import { INSTRUMENTS, PIANO } from '@stavelight/shared/theory';
import { Alert, classNames, IconButton, Stepper } from '@stavelight/shared/ui';
import { Pause, Play, SkipBack } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { signedText } from '../../common/labels';
import styles from './play-bar.module.css';
import { SeekBar } from './seek-bar';
import { TEMPO_RANGE, TRANSPOSITION_RANGE, toPlayback, type ViewSettings } from './view-settings';

interface PlayBarProps {
  player: Player;
  settings: ViewSettings;
  /** The settings that the score itself asks for. */
  written: ViewSettings;
  keyName: string;
  onChange: (settings: ViewSettings) => void;
  onResize: (heightPx: number) => void;
  /** Shown above the controls. */
  children?: ReactNode;
}

type Panel = 'tempo' | 'transposition';

export function PlayBar({
  player,
  settings,
  written,
  keyName,
  onChange,
  onResize,
  children,
}: PlayBarProps): ReactElement {
  const { t } = useTranslation('scanner');
  const { status, failed } = usePlayerState(player);
  const [panel, setPanel] = useState<Panel>();
  const root = useRef<HTMLElement>(null);
  const id = useId();
  const { speed } = toPlayback(settings, player.timeline);
  const isOn = status === 'playing' || status === 'preparing';
  useWakeLock(isOn);

  useEffect(() => {
    const observer = new ResizeObserver(() => onResize(root.current?.offsetHeight ?? 0));
    if (root.current) observer.observe(root.current);
    return () => observer.disconnect();
  }, [onResize]);

  const closeOnEscape = ({ key }: KeyboardEvent): void => {
    if (key !== 'Escape' || !panel) return;
    document.getElementById(`${id}-${panel}`)?.focus();
    setPanel(undefined);
  };

  const chip = (name: Panel, value: string, isChanged: boolean): ReactElement => (
    <button
      type="button"
      id={`${id}-${name}`}
      className={classNames(styles.chip, isChanged && styles.changed)}
      aria-expanded={panel === name}
      aria-controls={panel === name ? id : undefined}
      onClick={() => setPanel(panel === name ? undefined : name)}
    >
      <span>{t(`viewer.${name}.short`)}</span> <strong>{value}</strong>
    </button>
  );

  return (
    <section ref={root} className={styles.dock} aria-label={t('viewer.player')} onKeyDown={closeOnEscape}>
      <div className={styles.bar}>
        <div className={styles.messages}>
          {failed && <Alert tone="error">{t('viewer.sound-failed')}</Alert>}
          {children}
        </div>
        <div className={styles.transport}>
          <IconButton icon={SkipBack} label={t('viewer.to-start')} onClick={() => player.seek(0)} />
          <IconButton
            icon={isOn ? Pause : Play}
            label={t(isOn ? 'viewer.pause' : 'viewer.play')}
            variant="primary"
            size="lg"
            className={classNames(styles.play, status === 'preparing' && styles.preparing)}
            disabled={!output.isSupported()}
            onClick={() => player.toggle()}
          />
        </div>
        <SeekBar player={player} speed={speed} />
        <div className={styles.chips}>
          {chip('tempo', String(settings.bpm), settings.bpm !== written.bpm)}
          {chip('transposition', signedText(settings.transposition), settings.transposition !== 0)}
          <div className={classNames(styles.chip, styles.instrument)}>
            <span aria-hidden>{t('viewer.instrument.short')}</span>
            <strong aria-hidden>{t(`viewer.instruments.${settings.instrument.id}`)}</strong>
            <select
              aria-label={t('viewer.instrument.label')}
              value={settings.instrument.id}
              onChange={({ target }) =>
                onChange({ ...settings, instrument: INSTRUMENTS.find((one) => one.id === target.value) ?? PIANO })
              }
            >
              {INSTRUMENTS.map((instrument) => (
                <option key={instrument.id} value={instrument.id}>
                  {t(`viewer.instruments.${instrument.id}`)}
                </option>
              ))}
            </select>
          </div>
        </div>
        <div id={id} className={styles.panel} hidden={!panel}>
          {panel === 'tempo' && (
            <Stepper
              label={t('viewer.tempo.label')}
              lessLabel={t('viewer.tempo.less')}
              moreLabel={t('viewer.tempo.more')}
              value={settings.bpm}
              valueText={t('viewer.tempo.value', { bpm: settings.bpm, percent: Math.round(100 * speed) })}
              range={TEMPO_RANGE}
              origin={written.bpm}
              resetLabel={t('viewer.reset')}
              onChange={(bpm) => onChange({ ...settings, bpm })}
            />
          )}
          {panel === 'transposition' && (
            <Stepper
              label={t('viewer.transposition.label')}
              lessLabel={t('viewer.transposition.less')}
              moreLabel={t('viewer.transposition.more')}
              value={settings.transposition}
              valueText={t('viewer.transposition.value', {
                semitones: signedText(settings.transposition),
                key: keyName,
              })}
              range={TRANSPOSITION_RANGE}
              origin={0}
              resetLabel={t('viewer.reset')}
              onChange={(transposition) => onChange({ ...settings, transposition })}
            />
          )}
        </div>
      </div>
    </section>
  );
}
