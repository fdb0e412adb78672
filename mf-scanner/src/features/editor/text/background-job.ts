import type { AbcText, Score } from '@stavelight/shared/score';
import type { TextRead } from '../state/version';

// Both travel as JSON, which a page reads and writes faster than it clones so many small objects.

/** A text to read, or a score to write. Without `over`, that of the last text holds. */
export type Job = { text: string; over: Score | undefined } | { score: Score; lastTyped: string | undefined };

export type Answer = { read: TextRead } | { written: AbcText };
