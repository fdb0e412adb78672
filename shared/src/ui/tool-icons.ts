import { AudioWaveform, ChartNoAxesColumnIncreasing, Gauge, Metronome, MoveVertical, Piano } from 'lucide-react';

/** By each tool's name in `paths`. */
export const TOOL_ICONS = {
  tuner: Gauge,
  metronome: Metronome,
  looper: AudioWaveform,
  chords: Piano,
  scales: ChartNoAxesColumnIncreasing,
  intervals: MoveVertical,
};
