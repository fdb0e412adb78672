import { useEffect, useState } from 'react';
import { type Film, makeFilm } from './film';
import type { Problem } from './problem';
import type { Settings } from './settings';
import { writeStoryboard } from './storyboard';
import { useVideoText } from './use-video-text';

/** So that a half-typed word is not yet a mistake. */
const TYPING_PAUSE_MS = 300;

export interface FilmState {
  status: 'making' | 'ready' | 'invalid' | 'failure';
  /** The last that could be made. It is that of the settings only while `ready`. */
  film: Film | undefined;
  problems: Problem[];
  /** The settings that the problems were found in. */
  checked: Settings;
  retry: () => void;
}

export function useFilm(settings: Settings): FilmState {
  const t = useVideoText();
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<Omit<FilmState, 'retry'>>({
    status: 'making',
    film: undefined,
    problems: [],
    checked: settings,
  });

  useEffect(() => {
    let isCurrent = true;
    const report = (changes: Partial<FilmState>): void => {
      if (isCurrent) setState((before) => ({ ...before, problems: [], checked: settings, ...changes }));
    };
    async function make(): Promise<void> {
      const storyboard = writeStoryboard(settings);
      if (!storyboard.ok) return report({ status: 'invalid', problems: storyboard.problems });
      report({ status: 'making' });
      report({ status: 'ready', film: await makeFilm(storyboard.value, t) });
    }
    const timer = setTimeout(() => make().catch(() => report({ status: 'failure' })), TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [settings, t, attempt]);

  const status = state.checked === settings ? state.status : 'making';
  return { ...state, status, retry: () => setAttempt(attempt + 1) };
}
