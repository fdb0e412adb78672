import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Recording } from '../playback/listen';

export interface Watched {
  width: number;
  height: number;
  seconds: number;
  sound: Recording;
  /** The frame at each moment that was asked for, as a PNG. */
  frames: Buffer[];
}

const RATE = 16_000;

/** Opens a video file with the browser's own player and decoder, which share no code with what wrote it. */
export async function watch(page: Page, path: string, moments: number[]): Promise<Watched> {
  const seen = await page.evaluate(
    async ({ base64, moments, rate }) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const video = document.createElement('video');
      const event = (name: string) =>
        new Promise((resolve, reject) => {
          video.addEventListener(name, resolve, { once: true });
          video.onerror = () => reject(new Error(video.error?.message));
        });
      video.src = URL.createObjectURL(new Blob([bytes]));
      await event('loadeddata');

      const { videoWidth: width, videoHeight: height, duration: seconds } = video;
      const canvas = Object.assign(document.createElement('canvas'), { width: width / 4, height: height / 4 });
      const frames = [];
      for (const moment of moments) {
        video.currentTime = moment;
        await event('seeked');
        canvas.getContext('2d')?.drawImage(video, 0, 0, canvas.width, canvas.height);
        frames.push(canvas.toDataURL().split(',')[1] ?? '');
      }

      const samples = (await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.buffer)).getChannelData(0);
      const sound = Array.from(new Uint8Array(samples.slice().buffer), (byte) => String.fromCharCode(byte)).join('');
      return { width, height, seconds, frames, sound: btoa(sound) };
    },
    { base64: readFileSync(path, 'base64'), moments, rate: RATE },
  );
  const samples = new Float32Array(Uint8Array.from(Buffer.from(seen.sound, 'base64')).buffer);
  return { ...seen, sound: { samples, rate: RATE }, frames: seen.frames.map((frame) => Buffer.from(frame, 'base64')) };
}
