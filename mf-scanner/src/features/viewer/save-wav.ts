import {
  encodeWav,
  MAX_RENDER_MINUTES,
  type PlaybackSettings,
  renderedSeconds,
  renderOffline,
  SAMPLE_RATE,
} from '@stavelight/shared/audio';
import { dismissFlash, flash, output } from '@stavelight/shared/runtime';
import type { Timeline } from '@stavelight/shared/score';
import { saveFile } from '@stavelight/shared/ui';

const FLASH_TOPIC = 'export';
const FLASH_MS = { info: 600_000, error: 10_000 };

let isRendering = false;

/** Renders what the player would play, and saves it. Progress and failure are shown, not thrown. */
export async function saveWav(timeline: Timeline, playback: PlaybackSettings, name: string): Promise<void> {
  if (renderedSeconds(timeline, playback) > MAX_RENDER_MINUTES * 60) return tell('error', 'too-long');
  tell('info', 'rendering');
  if (isRendering) return undefined;
  isRendering = true;
  try {
    saveFile(encodeWav(await renderOffline(output, timeline, playback), SAMPLE_RATE), 'audio/wav', name);
    dismissFlash(FLASH_TOPIC);
  } catch {
    tell('error', 'failed');
  } finally {
    isRendering = false;
  }
  return undefined;
}

function tell(tone: 'info' | 'error', message: string): void {
  const key = `scanner:viewer.export.${message}`;
  flash({ tone, key, durationMs: FLASH_MS[tone], topic: FLASH_TOPIC, values: { minutes: MAX_RENDER_MINUTES } });
}
