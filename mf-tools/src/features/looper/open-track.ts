import { type Track, toTrack } from './track';

export type FileProblem = 'mov' | 'empty' | 'unreadable' | 'not-audio' | 'damaged' | 'too-large' | 'too-long';

export const ACCEPTED_FILES = 'audio/*,video/mp4,.mp3,.mp4,.m4a,.wav';
export const MAX_MEGABYTES = 400;
/** Decoding takes 23 MB for each minute of stereo. */
export const MAX_MINUTES = 30;
export const LONG_MINUTES = 10;

const AUDIO_NAME = /\.(mp3|mp4|m4a|aac|wav|aiff?|flac|og[ag]|opus|webm)$/i;
const METADATA_WAIT_MS = 1500;
const KEY_SAMPLES = 4096;

/** Decodes a file at the rate of the speakers, or says what is wrong with it. */
export async function openTrack(file: File, sampleRate: number): Promise<Track | FileProblem> {
  try {
    const problem = (await checkFile(file)) ?? (isTooLong(await statedSeconds(file)) ? 'too-long' : undefined);
    return problem ?? (await decode(file, await file.arrayBuffer(), sampleRate));
  } catch {
    return 'unreadable';
  }
}

/** What can be told without decoding. */
export async function checkFile(file: File): Promise<FileProblem | undefined> {
  const brand = await file.slice(4, 12).text();
  if (/\.mov$/i.test(file.name) || brand === 'ftypqt  ') return 'mov';
  if (file.size === 0) return 'empty';
  return file.size > MAX_MEGABYTES * 1e6 ? 'too-large' : undefined;
}

async function decode(file: File, bytes: ArrayBuffer, sampleRate: number): Promise<Track | FileProblem> {
  // Decoding takes the bytes away.
  const key = keyOf(new Uint8Array(bytes));
  const buffer = await new OfflineAudioContext(1, 1, sampleRate).decodeAudioData(bytes).catch(() => undefined);
  if (!buffer) return AUDIO_NAME.test(file.name) || /^(audio|video)\//.test(file.type) ? 'damaged' : 'not-audio';
  if (isTooLong(buffer.duration)) return 'too-long';
  const channels = Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel));
  return toTrack(key, channels, sampleRate);
}

function isTooLong(seconds: number): boolean {
  return Number.isFinite(seconds) && Math.floor(seconds) > 60 * MAX_MINUTES;
}

/** From the file's header, so that an audiobook is refused before it fills the memory. Not a number if unknown. */
function statedSeconds(file: File): Promise<number> {
  const audio = new Audio();
  const url = URL.createObjectURL(file);
  return new Promise<number>((resolve) => {
    const answer = (): void => resolve(audio.duration);
    audio.addEventListener('loadedmetadata', answer);
    audio.addEventListener('error', answer);
    setTimeout(answer, METADATA_WAIT_MS);
    audio.preload = 'metadata';
    audio.src = url;
  }).finally(() => {
    audio.removeAttribute('src');
    audio.load();
    URL.revokeObjectURL(url);
  });
}

/** The size, and an FNV-1a hash of bytes from all over the file. */
function keyOf(bytes: Uint8Array): string {
  // An odd stride meets both halves of 16-bit samples.
  const stride = Math.floor(bytes.length / KEY_SAMPLES) | 1;
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i += stride) hash = Math.imul(hash ^ (bytes[i] as number), 0x01000193);
  return `${bytes.length}-${(hash >>> 0).toString(16)}`;
}
