import type { Metre } from '@stavelight/shared/score';
import type { BarReading, SystemReading } from '../read-page/reading';
import type { Rhythm } from './search-bar';

export interface PrintedBar {
  system: SystemReading;
  reading: BarReading;
}

export interface TimedBar extends PrintedBar {
  metre: Metre;
  /** Its length is the metre's when it has only whole-bar rests. */
  rhythm: Rhythm;
  /** It begins the piece, or follows a final bar line. */
  isFirst: boolean;
  /** Whether a bar that is short here is likely to be meant so. */
  mayBeShort: boolean;
}
