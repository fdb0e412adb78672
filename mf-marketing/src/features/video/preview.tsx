import { classNames, IconButton, Slider } from '@stavelight/shared/ui';
import { Pause, Play } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import type { Film } from './film';
import { paintFrame } from './paint/frame';
import { FRAME } from './paint/look';
import { sceneAt } from './storyboard';
import { usePlayhead } from './use-playhead';
import { useVideoText } from './use-video-text';
import styles from './video.module.css';

/** Sharp enough on a dense screen, at a little under half the pixels. */
const SCALE = 2 / 3;

export function Preview({ film, isStale }: { film: Film; isStale: boolean }): ReactElement {
  const t = useVideoText();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { seconds, isPlaying, toggle, seek } = usePlayhead(film.soundtrack);

  useEffect(() => {
    const context = canvas.current?.getContext('2d', { alpha: false });
    if (context) paintFrame(context, film, seconds);
  }, [film, seconds]);

  const scene = t(`scenes.${seconds >= film.seconds - 0.05 ? 'finished' : sceneAt(film, seconds).kind}`);
  const time = t('preview.time', { seconds, total: film.seconds });
  return (
    <>
      <canvas
        ref={canvas}
        role="img"
        aria-label={t('preview.picture', { scene })}
        width={FRAME.width * SCALE}
        height={FRAME.height * SCALE}
        className={classNames(styles.picture, isStale && styles.stale)}
      />
      <div className={styles.transport}>
        <IconButton
          variant="secondary"
          icon={isPlaying ? Pause : Play}
          label={t(isPlaying ? 'preview.pause' : 'preview.play')}
          onClick={toggle}
        />
        <Slider
          hideLabel
          label={t('preview.position')}
          min={0}
          max={Math.ceil(film.seconds * 10) / 10}
          step={0.1}
          value={seconds}
          valueText={`${scene}, ${time}`}
          onChange={seek}
        />
        <p aria-hidden className={styles.position}>
          <span>{scene}</span>
          <span>{time}</span>
        </p>
      </div>
    </>
  );
}
