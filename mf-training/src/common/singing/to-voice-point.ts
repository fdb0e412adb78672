import type { PitchFrame } from '@stavelight/shared/audio';
import { hzToMidi } from '@stavelight/shared/theory';
import type { VoicePoint } from './voice-centre';

/** Just under a bass's low C, and above the hum of the mains. */
const LOWEST_VOICE_HZ = 63;
/** About 50 dB under full scale. A fan or a fridge has a pitch too, but is fainter than a voice at arm's length. */
const FAINTEST_LEVEL = 0.003;

export function toVoicePoint({ time, hz, level }: PitchFrame, a4Hz: number, lowestHz = LOWEST_VOICE_HZ): VoicePoint {
  const isVoice = hz !== undefined && hz >= lowestHz && level >= FAINTEST_LEVEL;
  return { time, midi: isVoice ? hzToMidi(hz, a4Hz) : undefined };
}
