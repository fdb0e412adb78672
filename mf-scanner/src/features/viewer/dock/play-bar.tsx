import { useWakeLock } from '@stavelight/shared/audio';
import { usePlayerState } from '@stavelight/shared/notation';
import { output } from '@stavelight/shared/runtime';
import { Alert, classNames, IconButton } from '@stavelight/shared/ui';
import { Pause, Play, SkipBack } from 'lucide-react';
import {
  type ComponentType,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useId,
  useRef,
} from 'react';
import { useTranslation } from 'react-i18next';
import type { Rehearsal } from '../use-rehearsal';
import { Chips } from './chips';
import { KeyPanel } from './key-panel';
import { LoopPanel } from './loop-panel';
import { PartPanel } from './part-panel';
import { PianoPicture } from './piano-picture';
import styles from './play-bar.module.css';
import { SeekBar } from './seek-bar';
import { SettingsPanel } from './settings-panel';
import { TempoPanel } from './tempo-panel';

export type Panel = 'tempo' | 'loop' | 'part' | 'key' | 'settings';

const PANELS: Record<Panel, ComponentType<{ rehearsal: Rehearsal; onClose: () => void }>> = {
  tempo: TempoPanel,
  loop: LoopPanel,
  part: PartPanel,
  key: KeyPanel,
  settings: SettingsPanel,
};

/** Here an open panel would leave too little of the music to follow, so Play closes it. */
const SMALL_SCREEN = '(max-width: 640px), (max-height: 480px)';

interface PlayBarProps {
  rehearsal: Rehearsal;
  panel: Panel | undefined;
  onPanel: (panel: Panel | undefined) => void;
  onResize: (heightPx: number) => void;
  /** Shown above the controls. */
  children?: ReactNode;
}

/** The panels open above the controls and leave the page live, so that a change can be seen and heard at once. */
export function PlayBar({ rehearsal, panel, onPanel, onResize, children }: PlayBarProps): ReactElement {
  const { t } = useTranslation('scanner');
  const { player, settings } = rehearsal;
  const { status, failed, countIn } = usePlayerState(player);
  const root = useRef<HTMLElement>(null);
  const panelId = useId();
  const isOn = status === 'playing' || status === 'preparing';
  useWakeLock(isOn);

  useEffect(() => {
    const observer = new ResizeObserver(() => onResize(root.current?.offsetHeight ?? 0));
    if (root.current) observer.observe(root.current);
    return () => observer.disconnect();
  }, [onResize]);

  const close = (): void => {
    root.current?.querySelector<HTMLElement>('[aria-expanded="true"]')?.focus();
    onPanel(undefined);
  };
  const closeOnEscape = ({ key }: KeyboardEvent): void => {
    if (key === 'Escape') close();
  };
  const toggle = (): void => {
    if (!isOn && matchMedia(SMALL_SCREEN).matches) onPanel(undefined);
    player.toggle();
  };
  const OpenPanel = panel && PANELS[panel];

  return (
    <section ref={root} className={styles.dock} aria-label={t('viewer.player')} onKeyDown={closeOnEscape}>
      {countIn > 0 && (
        <p key={countIn} className={styles.count} data-count-in aria-hidden>
          {countIn}
        </p>
      )}
      <div className={styles.bar}>
        <div className={styles.messages}>
          {failed && <Alert tone="error">{t('viewer.sound-failed')}</Alert>}
          {children}
          {settings.piano && <PianoPicture rehearsal={rehearsal} />}
        </div>
        <IconButton
          icon={SkipBack}
          label={t('viewer.to-start')}
          className={styles.rewind}
          onClick={() => player.rewind()}
        />
        <IconButton
          icon={isOn ? Pause : Play}
          label={t(isOn ? 'viewer.pause' : 'viewer.play')}
          variant="primary"
          size="lg"
          className={classNames(styles.play, status === 'preparing' && styles.preparing)}
          disabled={!output.isSupported()}
          onClick={toggle}
        />
        <SeekBar rehearsal={rehearsal} />
        <Chips {...{ rehearsal, panel, panelId, onPanel }} />
        {OpenPanel && (
          <div key={panel} id={panelId} className={styles.panel}>
            <OpenPanel rehearsal={rehearsal} onClose={close} />
          </div>
        )}
      </div>
    </section>
  );
}
