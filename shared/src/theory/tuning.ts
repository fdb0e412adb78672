const A4_MIDI = 69;

/** A fractional `midi` lies between two notes: 60.5 is a quarter tone above middle C. */
export function midiToHz(midi: number, a4Hz: number): number {
  return a4Hz * 2 ** ((midi - A4_MIDI) / 12);
}

/** The inverse of `midiToHz`, not rounded. */
export function hzToMidi(frequencyHz: number, a4Hz: number): number {
  return A4_MIDI + 12 * Math.log2(frequencyHz / a4Hz);
}

/** The closest equal-tempered note, and how far sharp (+) or flat (-) of it the sound is. */
export function nearestNote(frequencyHz: number, a4Hz: number): { midi: number; cents: number } {
  const exact = hzToMidi(frequencyHz, a4Hz);
  const midi = Math.round(exact);
  return { midi, cents: 100 * (exact - midi) };
}
