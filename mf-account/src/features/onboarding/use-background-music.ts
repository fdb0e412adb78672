import { type NotesPlayback, playNotes, type SimpleNote } from '@stavelight/shared/audio';
import { output } from '@stavelight/shared/runtime';
import { useEffect } from 'react';

/** The first four chords of Bach's Prelude in C, as MIDI numbers. */
const CHORDS = [
  [60, 64, 67, 72, 76],
  [60, 62, 69, 74, 77],
  [59, 62, 67, 74, 77],
  [60, 64, 67, 72, 76],
];
const FIGURE = [0, 1, 2, 3, 4, 2, 3, 4];
const NOTE_SECONDS = 0.28;
const VOLUME = 25;

/** Each figure is played twice, and its notes overlap as under a pedal. */
const PRELUDE: SimpleNote[] = CHORDS.flatMap((chord) => [chord, chord]).flatMap((chord, figure) =>
  FIGURE.map((voice, place) => ({
    midi: chord[voice] ?? 0,
    velocity: 56,
    startSeconds: (figure * FIGURE.length + place) * NOTE_SECONDS,
    durationSeconds: Math.min(FIGURE.length - place, 3) * NOTE_SECONDS,
  })),
);

/** If the sound does not load there is silence, which nobody needs to be told about. */
export function useBackgroundMusic(isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return undefined;
    let playback: NotesPlayback;
    const start = (): void => {
      playback = playNotes(output, PRELUDE, { volume: VOLUME });
      playback.done.then(
        (outcome) => outcome === 'ended' && start(),
        () => undefined,
      );
    };
    start();
    return () => playback.stop();
  }, [isOn]);
}
