import type { PitchFrame } from '../pitch-tracker';
import { followPitch } from './follow-pitch';

export type MicrophoneProblem = 'denied' | 'blocked' | 'missing' | 'unplugged' | 'busy' | 'insecure' | 'unsupported';

export interface MicrophoneListener {
  onFrame(frame: PitchFrame): void;
  /** The microphone is closed by then. */
  onProblem(problem: MicrophoneProblem): void;
}

/** Reports a frame every 20 ms until `signal` aborts or a problem ends it. Resolves to whether it is listening. */
export async function openMicrophone(
  context: AudioContext,
  listener: MicrophoneListener,
  { signal, echoCancellation }: { signal: AbortSignal; echoCancellation: boolean },
): Promise<boolean> {
  let stream: MediaStream | undefined;
  let stopFollowing: (() => void) | undefined;
  const close = (): void => {
    stopFollowing?.();
    for (const track of stream?.getTracks() ?? []) track.stop();
    setAudioSession('playback');
  };
  const fail = (problem: MicrophoneProblem): void => {
    close();
    if (!signal.aborted) listener.onProblem(problem);
  };

  setAudioSession('play-and-record');
  try {
    // Made for speech, the browser's filters fade out a held note.
    const audio = { echoCancellation, noiseSuppression: false, autoGainControl: false };
    stream = await navigator.mediaDevices.getUserMedia({ audio });
    signal.throwIfAborted();
    // A listener may stop the microphone between two frames of one batch.
    stopFollowing = followPitch(
      context.createMediaStreamSource(stream),
      (frame) => signal.aborted || listener.onFrame(frame),
    );
  } catch (error) {
    fail(problemOf(error));
    return false;
  }

  // iOS interrupts the context when the session changes to recording.
  void context.resume();

  // A track also ends when the permission is taken back.
  const onEnded = async (): Promise<void> => fail((await microphonePermission()) === 'denied' ? 'denied' : 'unplugged');
  stream.getAudioTracks()[0]?.addEventListener('ended', () => void onEnded(), { signal });
  signal.addEventListener('abort', close);
  return true;
}

/** `prompt` also where the browser will not say. */
export async function microphonePermission(): Promise<PermissionState> {
  try {
    return (await navigator.permissions.query({ name: 'microphone' })).state;
  } catch {
    return 'prompt';
  }
}

function problemOf(error: unknown): MicrophoneProblem {
  const { name, message } = error instanceof Error ? error : { name: '', message: '' };
  // Chromium says "Permission denied by system" when the site may listen but the browser itself may not.
  if (name === 'NotAllowedError' || name === 'SecurityError') return /system/i.test(message) ? 'blocked' : 'denied';
  if (name === 'NotFoundError' || name === 'OverconstrainedError') return 'missing';
  return name === 'NotReadableError' || name === 'AbortError' ? 'busy' : 'unsupported';
}

/** Safari records only in a session that allows it. Both of these play with the ring switch on silent. */
function setAudioSession(type: 'playback' | 'play-and-record'): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
}
