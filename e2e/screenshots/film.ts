import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';

/** A stretch of real time, in seconds since 1970, and how long it lasts in the film. */
interface Take {
  from: number;
  to: number;
  seconds: number;
}

const now = (): number => Date.now() / 1000;

/** Records what a page draws. Only what happens within a `take` is in the film. */
export class Film {
  private readonly frames: { path: string; time: number }[] = [];
  private readonly takes: Take[] = [];

  constructor(
    private readonly page: Page,
    private readonly folder: string,
  ) {}

  async start(): Promise<void> {
    mkdirSync(this.folder, { recursive: true });
    await this.page.evaluate(showTaps);
    const session = await this.page.context().newCDPSession(this.page);
    session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
      const path = join(this.folder, `${this.frames.length}.jpg`);
      writeFileSync(path, data, 'base64');
      this.frames.push({ path, time: metadata.timestamp ?? now() });
      session.send('Page.screencastFrameAck', { sessionId }).catch(() => undefined);
    });
    await session.send('Page.startScreencast', { format: 'jpeg', quality: 92, maxWidth: 540 });
  }

  /** Films an action. With `seconds` it is fitted to that length, so a busy machine makes the same film. */
  async take(action: () => Promise<unknown>, seconds?: number): Promise<void> {
    const from = now();
    await action();
    const to = now();
    this.takes.push({ from, to, seconds: seconds ?? to - from });
  }

  /** Writes an MP4 whose sound begins at that real time, which must lie in the last take. */
  async save(path: string, sound: { path: string; time: number }): Promise<void> {
    const list = join(this.folder, 'frames.txt');
    writeFileSync(list, this.takes.flatMap((take) => this.listFrames(take)).join(''));
    const seconds = this.takes.reduce((sum, take) => sum + take.seconds, 0);
    const silenceMs = Math.round(1000 * (seconds - ((this.takes.at(-1)?.to ?? 0) - sound.time)));
    await promisify(execFile)('ffmpeg', [
      ...['-y', '-v', 'error', '-f', 'concat', '-safe', '0', '-i', list, '-i', sound.path, '-t', String(seconds)],
      ...['-vf', 'fps=20,scale=540:1050:out_range=tv,format=yuv420p', '-c:v', 'libx264', '-crf', '29'],
      ...['-af', `adelay=${silenceMs}:all=1,afade=out:st=${seconds - 1}`, '-c:a', 'aac', '-ac', '1', '-b:a', '56k'],
      ...['-movflags', '+faststart', path],
    ]);
  }

  /** In the words of ffmpeg's concat demuxer. A frame comes only when something changes, and lasts until the next. */
  private listFrames({ from, to, seconds }: Take): string[] {
    return this.frames.flatMap(({ path, time }, index) => {
      const shown = Math.min(this.frames[index + 1]?.time ?? to, to) - Math.max(time, from);
      return shown > 0 ? `file '${path}'\nduration ${((shown * seconds) / (to - from)).toFixed(5)}\n` : [];
    });
  }
}

/** In the page. A ring stands in for the finger; as a popover it lies above any dialog. */
function showTaps(): void {
  addEventListener(
    'pointerdown',
    ({ clientX, clientY }) => {
      const ring = document.body.appendChild(Object.assign(document.createElement('div'), { popover: 'manual' }));
      ring.style.cssText = `inset: ${clientY - 22}px auto auto ${clientX - 22}px; width: 44px; height: 44px;
      border: 2px solid #fff; border-radius: 50%; background: #23172666; pointer-events: none`;
      ring.showPopover();
      setTimeout(() => ring.remove(), 350);
    },
    true,
  );
}
