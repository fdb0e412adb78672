import { Random } from '@stavelight/shared/contract';
import { gather, type Problem, type Reading, refuse } from './problem';
import { type Clip, checkHeader, readClip } from './read-clip';
import { type Question, readQuiz } from './read-quiz';
import { type BoxName, LIMITS, MELODIES, type Settings } from './settings';

/** A video without its pictures and samples: what is shown and heard when. */
export interface Storyboard {
  settings: Settings;
  /** One for each question, or the melodies A, B and C. */
  clips: Clip[];
  /** Empty in a melody video. */
  rounds: Round[];
  scenes: Scene[];
  seconds: number;
}

export interface Round {
  prompt?: string;
  /** In the order they are shown. */
  options: string[];
  correct: number;
}

export type SceneKind =
  'play-quiz' | 'listening' | 'answers' | 'countdown' | 'result' | 'hook' | 'melody' | 'comment' | 'call-to-action';

export interface Scene {
  kind: SceneKind;
  /** Index of the clip that it is about, and in a quiz of the round. */
  clip: number;
  startSeconds: number;
  seconds: number;
}

/** The scenes of a fixed length. The others last as long as their music. */
export const SCENE_SECONDS = {
  'play-quiz': 2,
  answers: 1,
  countdown: 3,
  result: 2,
  hook: 3,
  comment: 2,
  'call-to-action': 3,
} as const;

export function writeStoryboard(settings: Settings): Reading<Storyboard> {
  const boxes: BoxName[] = settings.type === 'quiz' ? ['header', 'quiz'] : ['header', ...MELODIES];
  const overfull = boxes.filter((box) => settings[box].length > LIMITS.boxCharacters);
  const tooLong = (box: BoxName): Problem => ({ box, key: 'text-too-long', values: { limit: LIMITS.boxCharacters } });
  const problems = overfull.length > 0 ? overfull.map(tooLong) : checkHeader(settings.header);
  if (problems.length > 0) return refuse(...problems);
  return settings.type === 'quiz' ? writeQuiz(settings) : writeMelody(settings);
}

function writeQuiz(settings: Settings): Reading<Storyboard> {
  const questions = readQuiz(settings);
  if (!questions.ok) return questions;
  const clips = questions.value.map(({ clip }) => clip);
  const kinds = ['listening', 'answers', 'countdown', 'result'] as const;
  const timed = inOrder(clips, [
    { kind: 'play-quiz', clip: 0 },
    ...clips.flatMap((_, clip) => kinds.map((kind) => ({ kind, clip }))),
  ]);
  if (timed.seconds > LIMITS.videoSeconds) {
    const values = { amount: Math.ceil(timed.seconds), limit: LIMITS.videoSeconds };
    return refuse({ box: 'quiz', key: 'video-too-long', values });
  }
  return { ok: true, value: { settings, clips, rounds: shuffleOptions(questions.value, settings.day), ...timed } };
}

function writeMelody(settings: Settings): Reading<Storyboard> {
  const clips = gather(MELODIES.map((name) => readClip(settings[name], name, settings)));
  if (!clips.ok) return clips;
  const clip = MELODIES.indexOf(settings.played);
  const kinds = ['hook', 'melody', 'comment', 'call-to-action'] as const;
  const timed = inOrder(
    clips.value,
    kinds.map((kind) => ({ kind, clip })),
  );
  return { ok: true, value: { settings, clips: clips.value, rounds: [], ...timed } };
}

function inOrder(clips: Clip[], steps: Pick<Scene, 'kind' | 'clip'>[]): Pick<Storyboard, 'scenes' | 'seconds'> {
  let clock = 0;
  const scenes = steps.map(({ kind, clip }) => {
    const isMusic = kind === 'listening' || kind === 'melody';
    const seconds = isMusic ? (clips[clip] as Clip).timeline.durationSeconds : SCENE_SECONDS[kind];
    const scene = { kind, clip, startSeconds: clock, seconds };
    clock += seconds;
    return scene;
  });
  return { scenes, seconds: clock };
}

/** Seeded by the day and the words, so that the preview and the file agree. */
function shuffleOptions(questions: Question[], day: number): Round[] {
  const words = questions.flatMap(({ options }) => options).join();
  const random = new Random([...words].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), day));
  return questions.map(({ options, prompt }) => {
    const shown = random.shuffle(options);
    return { prompt, options: shown, correct: shown.indexOf(options[0] as string) };
  });
}

/** The last scene goes on past the end. */
export function sceneAt({ scenes }: Storyboard, seconds: number): Scene {
  return scenes.findLast(({ startSeconds }) => startSeconds <= seconds + 1e-6) ?? (scenes[0] as Scene);
}
