import { type EarOption, type EarQuestion, rightOption, type Sound, soundStep } from '@stavelight/shared/contract';
import { parsePitch } from '@stavelight/shared/theory';
import { noteText } from '../../common/note-names';
import type { SoundPlayer } from '../../common/use-sound';

const BREATH = soundStep([], 0.25);

/** What there is to read in a sound: a broken chord as the chord, and a scale one way, unless it returns by other notes. */
export function essence(sound: Sound): Sound {
  const last = sound.at(-1);
  if (last && last.midi.length > 1) return [{ ...last, seconds: 2 }];
  const midi = sound.flatMap((step) => step.midi);
  const isMirrored = midi.length > 2 && midi.every((note, index) => note === midi.at(-1 - index));
  const steps = isMirrored ? sound.slice(0, Math.ceil(sound.length / 2)) : sound;
  return steps.map((step) => ({ ...step, seconds: steps.length > 2 ? 0.5 : 2 / steps.length }));
}

export function noteNames(sound: Sound): string[] {
  return essence(sound).flatMap(({ notes }) => notes.map((name) => noteText(parsePitch(name))));
}

/** The learner's answer and then the right one, each under its own value as the name. */
export async function playBoth(
  { play }: SoundPlayer,
  question: EarQuestion,
  chosen: EarOption,
  prefix = '',
): Promise<void> {
  const right = rightOption(question);
  if ((await play([...chosen.sound, BREATH], prefix + chosen.value)) !== 'ended') return;
  await play(question.resolution ?? right.sound, prefix + right.value);
}
