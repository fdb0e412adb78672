import { DEFAULT_VOLUME, mixLines, type Strip } from '@stavelight/shared/audio';
import { InstrumentOptions, useMusicNames } from '@stavelight/shared/notation';
import { CHORDS_LINE, partId } from '@stavelight/shared/score';
import { instrumentById } from '@stavelight/shared/theory';
import { Button, classNames, IconButton, Slider } from '@stavelight/shared/ui';
import { Headphones, VolumeX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RANGES } from '../settings/view-settings';
import type { Rehearsal } from '../use-rehearsal';
import styles from './panels.module.css';

interface Channel {
  id: string;
  /** As shown under its part, and in full for screen readers. */
  name: string;
  fullName: string;
  /** The lines that it acts on. */
  lines: string[];
  isInPart?: boolean;
}

/** A strip for each part, and below it one for each of its lines. A lone part needs only its lines'. */
export function Mixer({ rehearsal }: { rehearsal: Rehearsal }): ReactElement {
  const { t } = useTranslation('scanner');
  const names = useMusicNames();
  const { score, timeline, settings, playback, change } = rehearsal;
  const { lines } = timeline;
  const whole = (id: string, name: string, own = [id]): Channel => ({ id, name, fullName: name, lines: own });
  const channels = score.parts.flatMap((_, part): Channel[] => {
    const own = lines.filter((line) => line.part === part);
    if (own.length === 1 || score.parts.length === 1)
      return own.map((line) => whole(line.id, names.line(line, lines, score)));
    return [
      whole(
        partId(part),
        names.part(score, part, lines),
        own.map(({ id }) => id),
      ),
      ...own.map((line) => ({
        ...whole(line.id, names.line(line, lines, score)),
        name: names.lineInPart(line, score),
        isInPart: true,
      })),
    ];
  });
  if (settings.accompaniment) channels.push(whole(CHORDS_LINE, t('viewer.mixer.chords')));
  const sounds = mixLines(lines, playback);

  function changeStrip({ id, lines: own }: Channel, changes: Strip): void {
    const mix = { ...settings.mix };
    // An instrument chosen for a part is meant for all its lines.
    if (changes.instrument) for (const line of own) mix[line] = { ...mix[line], instrument: undefined };
    change({ mix: { ...mix, [id]: { ...mix[id], ...changes } } });
  }

  return (
    <div className={styles.mixer}>
      {channels.map((channel) => {
        const { id, name, fullName } = channel;
        const { volume = DEFAULT_VOLUME, muted = false, solo = false } = settings.mix[id] ?? {};
        const isSilent = channel.lines.every((line) => !sounds.get(line)?.gain);
        const label = (control: string): string => t(`viewer.mixer.${control}`, { name: fullName });
        return (
          <div
            key={id}
            className={classNames(styles.strip, channel.isInPart && styles.inPart, isSilent && styles.silent)}
          >
            <strong>{name}</strong>
            <select
              aria-label={label('instrument')}
              value={sounds.get(channel.lines[0] ?? '')?.instrument.id}
              onChange={({ target }) => changeStrip(channel, { instrument: instrumentById(target.value)?.id })}
            >
              <InstrumentOptions />
            </select>
            <div className={styles.fader}>
              <IconButton
                icon={VolumeX}
                size="sm"
                variant="secondary"
                label={label('mute')}
                aria-pressed={muted}
                onClick={() => changeStrip(channel, { muted: !muted })}
              />
              <IconButton
                icon={Headphones}
                size="sm"
                variant="secondary"
                label={label('solo')}
                aria-pressed={solo}
                onClick={() => changeStrip(channel, { solo: !solo })}
              />
              <Slider
                hideLabel
                label={label('volume')}
                value={volume}
                {...RANGES.volume}
                onChange={(next) => changeStrip(channel, { volume: next })}
              />
            </div>
          </div>
        );
      })}
      <Button size="sm" variant="ghost" className={styles.quiet} onClick={() => change({ mix: {} })}>
        {t('viewer.mixer.reset')}
      </Button>
    </div>
  );
}
