import {
  encodeWav,
  MAX_RENDER_MINUTES,
  type PlaybackSettings,
  renderedSeconds,
  renderOffline,
  SAMPLE_RATE,
} from '@stavelight/shared/audio';
import type { Sheet } from '@stavelight/shared/contract';
import { dismissFlash, flash, output } from '@stavelight/shared/runtime';
import { type Score, type Timeline, transpose, writeMidi, writeMusicXml } from '@stavelight/shared/score';
import { fileName, Menu, type MenuItem, MUSICXML_TYPE, saveFile } from '@stavelight/shared/ui';
import { AudioLines, Download, FileMusic, KeyboardMusic } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { signedText } from '../../common/labels';
import { scoreAsHeard } from './view-settings';

interface ExportMenuProps {
  sheet: Sheet;
  score: Score;
  timeline: Timeline;
  playback: PlaybackSettings;
}

const FLASH_TOPIC = 'export';
const RENDERING_FLASH_MS = 120_000;

/** MusicXML is the music as scanned, unless asked for transposed. MIDI and WAV sound like the player. */
export function ExportMenu({ sheet, score: untitled, timeline, playback }: ExportMenuProps): ReactElement {
  const { t } = useTranslation('scanner');
  const [isRendering, setRendering] = useState(false);
  const { title } = sheet;
  const score = { ...untitled, title };
  const { transposition } = playback;
  // So that the file in another key is not taken for the original.
  const suffix = transposition === 0 ? '' : ` (${transposition > 0 ? '+' : ''}${transposition})`;

  async function saveWav(): Promise<void> {
    const tell = (tone: 'info' | 'error', name: string, durationMs: number): void =>
      flash({
        tone,
        durationMs,
        key: `scanner:viewer.export.${name}`,
        topic: FLASH_TOPIC,
        values: { minutes: MAX_RENDER_MINUTES },
      });
    if (renderedSeconds(timeline, playback) > MAX_RENDER_MINUTES * 60) return tell('error', 'too-long', 10_000);
    if (isRendering) return undefined;
    setRendering(true);
    tell('info', 'rendering', RENDERING_FLASH_MS);
    try {
      saveFile(
        encodeWav(await renderOffline(output, timeline, playback), SAMPLE_RATE),
        'audio/wav',
        fileName(title, 'wav', suffix),
      );
      dismissFlash(FLASH_TOPIC);
    } catch {
      tell('error', 'failed', 10_000);
    } finally {
      setRendering(false);
    }
    return undefined;
  }

  const items: (MenuItem | false)[] = [
    {
      label: t('viewer.export.musicxml'),
      icon: FileMusic,
      onSelect: () => saveFile(sheet.musicxml ?? writeMusicXml(score), MUSICXML_TYPE, fileName(title, 'xml')),
    },
    transposition !== 0 && {
      label: t('viewer.export.transposed', { semitones: signedText(transposition) }),
      icon: FileMusic,
      onSelect: () =>
        saveFile(writeMusicXml(transpose(score, transposition)), MUSICXML_TYPE, fileName(title, 'xml', suffix)),
    },
    {
      label: t('viewer.export.midi'),
      icon: KeyboardMusic,
      onSelect: () =>
        saveFile(writeMidi(scoreAsHeard(score, timeline, playback)), 'audio/midi', fileName(title, 'mid', suffix)),
    },
    output.isSupported() && { label: t('viewer.export.wav'), icon: AudioLines, onSelect: () => void saveWav() },
  ];
  return (
    <Menu
      label={t('viewer.export.label')}
      heading={t('viewer.export.label')}
      icon={Download}
      variant="secondary"
      items={items.filter((item) => item !== false)}
    />
  );
}
