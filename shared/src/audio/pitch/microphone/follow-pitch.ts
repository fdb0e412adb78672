import { FRAME_SECONDS, type PitchFrame, PitchTracker } from '../pitch-tracker';

/** The most that an analyser keeps: about two thirds of a second. */
const KEPT_SAMPLES = 32_768;
/** More would hold up a page that is already late. */
const MAX_FRAMES_AT_ONCE = 15;

/**
 * Reports a frame for every 20 ms of a node's sound, until the result is called. Frames that a busy page or a
 * phone's large audio buffers make it miss are made up from the analyser's past, so that they stay evenly spaced.
 */
export function followPitch(source: AudioNode, onFrame: (frame: PitchFrame) => void): () => void {
  const { context } = source;
  const tracker = new PitchTracker(context.sampleRate);
  const analyser = new AnalyserNode(context, { fftSize: KEPT_SAMPLES });
  const samples = new Float32Array(KEPT_SAMPLES);
  let nextTime = context.currentTime + FRAME_SECONDS;
  source.connect(analyser);

  const timer = setInterval(() => {
    const now = context.currentTime;
    if (now < nextTime) return;
    analyser.getFloatTimeDomainData(samples);
    for (nextTime = Math.max(nextTime, now - MAX_FRAMES_AT_ONCE * FRAME_SECONDS); nextTime <= now; ) {
      const end = KEPT_SAMPLES - Math.round((now - nextTime) * context.sampleRate);
      if (end >= tracker.windowSize) onFrame(tracker.read(samples.subarray(end - tracker.windowSize, end), nextTime));
      nextTime += FRAME_SECONDS;
    }
  }, 500 * FRAME_SECONDS);

  return () => {
    clearInterval(timer);
    source.disconnect();
  };
}
