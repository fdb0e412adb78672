import {
  AudioBufferSource,
  type AudioCodec,
  BufferTarget,
  CanvasSource,
  canEncodeAudio,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  type OutputFormat,
  Quality,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';
import type { Film } from './film';
import { paintFrame } from './paint/frame';
import { FRAME, newCanvas } from './paint/look';
import { SOUND_FORMAT } from './soundtrack';

export interface VideoFile {
  content: Blob;
  extension: string;
}

interface Format {
  container: () => OutputFormat;
  video: VideoCodec;
  audio: AudioCodec;
}

const FRAMES_PER_SECOND = 30;
const PICTURE_QUALITY = new Quality({ bitrate: 5_000_000 });
const SOUND_QUALITY = new Quality({ bitrate: 128_000 });

/** Best first: every social site takes the MP4, and only some a WebM. */
const FORMATS: Format[] = [
  { container: () => new Mp4OutputFormat({ fastStart: 'in-memory' }), video: 'avc', audio: 'aac' },
  { container: () => new WebMOutputFormat(), video: 'vp9', audio: 'opus' },
  { container: () => new WebMOutputFormat(), video: 'vp8', audio: 'opus' },
];

/** Undefined if this browser has no encoders for any of the formats. Rejects once `signal` aborts. */
export async function encodeFilm(
  film: Film,
  signal: AbortSignal,
  onProgress: (percent: number) => void,
): Promise<VideoFile | undefined> {
  const format = await findFormat();
  if (!format) return undefined;

  const context = newCanvas(FRAME);
  const output = new Output({ format: format.container(), target: new BufferTarget() });
  const picture = new CanvasSource(context.canvas, { codec: format.video, quality: PICTURE_QUALITY });
  const sound = new AudioBufferSource({ codec: format.audio, quality: SOUND_QUALITY });
  output.addVideoTrack(picture, { frameRate: FRAMES_PER_SECOND });
  output.addAudioTrack(sound);
  try {
    await output.start();
    await sound.add(film.soundtrack);
    sound.close();
    const frames = Math.round(film.seconds * FRAMES_PER_SECOND);
    for (let frame = 0; frame < frames; frame++) {
      signal.throwIfAborted();
      paintFrame(context, film, frame / FRAMES_PER_SECOND);
      await picture.add(frame / FRAMES_PER_SECOND, 1 / FRAMES_PER_SECOND);
      onProgress(Math.floor((100 * frame) / frames));
      await nextTask();
    }
    await output.finalize();
  } finally {
    if (output.state === 'started') await output.cancel();
  }
  signal.throwIfAborted();
  const { mimeType, fileExtension } = output.format;
  return {
    content: new Blob([output.target.buffer as ArrayBuffer], { type: mimeType }),
    extension: fileExtension.slice(1),
  };
}

async function findFormat(): Promise<Format | undefined> {
  for (const format of FORMATS) {
    const answers = await Promise.all([
      canEncodeVideo(format.video, { ...FRAME, quality: PICTURE_QUALITY }),
      canEncodeAudio(format.audio, { ...SOUND_FORMAT, quality: SOUND_QUALITY }),
    ]);
    if (answers.every(Boolean)) return format;
  }
  return undefined;
}

/** Lets the page answer a tap on Cancel. A timer would do too, but crawls while the tab is hidden. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  }).finally(() => port1.close());
}
