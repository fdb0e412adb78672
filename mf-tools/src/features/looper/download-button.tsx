import { encodeWav } from '@stavelight/shared/audio';
import { Alert, Button, fileName, saveFile } from '@stavelight/shared/ui';
import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { heardSeconds, MAX_DOWNLOAD_MINUTES, renderLoop } from './render-loop';
import { shiftText } from './take-controls';
import type { Looper } from './use-looper';

export function DownloadButton({ looper, name }: { looper: Looper; name: string }): ReactElement {
  const { t } = useTranslation('tools');
  const { track, take } = looper;
  const [problem, setProblem] = useState<'download-too-long' | 'download-failed'>();
  const [isBusy, setBusy] = useState(false);

  async function download(): Promise<void> {
    if (heardSeconds(take) > 60 * MAX_DOWNLOAD_MINUTES) return setProblem('download-too-long');
    setProblem(undefined);
    setBusy(true);
    try {
      const wav = encodeWav(await renderLoop(track, take), track.sampleRate);
      const settings = [t('percent', { percent: take.speedPercent }), take.semitones && shiftText(t, take.semitones)];
      const suffix = t('looper.file-suffix', { settings: settings.filter(Boolean).join(', ') });
      saveFile(wav, 'audio/wav', fileName(name.replace(/\.\w+$/, ''), 'wav', suffix));
    } catch {
      setProblem('download-failed');
    }
    setBusy(false);
  }

  return (
    <>
      <Button icon={Download} busy={isBusy} onClick={() => void download()}>
        {t('looper.download')}
      </Button>
      {problem && <Alert tone="error">{t(`looper.problems.${problem}`, { minutes: MAX_DOWNLOAD_MINUTES })}</Alert>}
    </>
  );
}
