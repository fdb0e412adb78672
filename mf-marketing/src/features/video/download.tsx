import { Alert, Button, fileName, Progress, saveFile } from '@stavelight/shared/ui';
import { Download as DownloadIcon, X } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Film } from './film';
import { useVideoText } from './use-video-text';
import styles from './video.module.css';

type State =
  | { status: 'idle' | 'unsupported' | 'failure' }
  | { status: 'encoding'; percent: number }
  | { status: 'saved'; film: Film; name: string; content: Blob };

/** `film` is absent while the form has no valid video. A download under way keeps the film that it began with. */
export function Download({ film }: { film: Film | undefined }): ReactElement {
  const t = useVideoText();
  const [state, setState] = useState<State>({ status: 'idle' });
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function download(chosen: Film): Promise<void> {
    if (state.status === 'saved' && state.film === chosen)
      return saveFile(state.content, state.content.type, state.name);
    running.current = new AbortController();
    const { signal } = running.current;
    const report = (next: State): void => {
      if (!signal.aborted) setState(next);
    };
    report({ status: 'encoding', percent: 0 });
    try {
      const { encodeFilm } = await import('./encode-film');
      const file = await encodeFilm(chosen, signal, (percent) => report({ status: 'encoding', percent }));
      if (!file) return report({ status: 'unsupported' });
      const { type, challenge, day } = chosen.settings;
      const name = fileName(`${type}-${challenge}-day-${day}`, file.extension);
      saveFile(file.content, file.content.type, name);
      report({ status: 'saved', film: chosen, name, content: file.content });
    } catch {
      report({ status: 'failure' });
    }
  }

  function cancel(): void {
    running.current?.abort();
    setState({ status: 'idle' });
  }

  const isEncoding = state.status === 'encoding';
  return (
    <div className={styles.download}>
      {/* One button for both, so that it keeps the focus. */}
      <Button
        wide
        variant={isEncoding ? 'secondary' : 'primary'}
        icon={isEncoding ? X : DownloadIcon}
        disabled={!isEncoding && !film}
        onClick={() => (isEncoding ? cancel() : film && void download(film))}
      >
        {t(isEncoding ? 'download.cancel' : 'download.action')}
      </Button>
      {isEncoding && (
        <>
          <Progress label={t('download.progress')} percent={state.percent} />
          <p className={styles.note}>{t('download.percent', { percent: state.percent })}</p>
        </>
      )}
      {state.status === 'saved' && state.film === film && (
        <Alert tone="success" title={t('download.saved', { name: state.name })}>
          {state.content.type === 'video/webm' && t('download.webm')}
        </Alert>
      )}
      {(state.status === 'unsupported' || state.status === 'failure') && (
        <Alert tone="error">{t(`download.${state.status}`)}</Alert>
      )}
    </div>
  );
}
