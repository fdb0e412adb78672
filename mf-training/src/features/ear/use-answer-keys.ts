import type { EarOption, EarQuestion } from '@stavelight/shared/contract';
import { i18n } from '@stavelight/shared/runtime';
import { useEffect, useEffectEvent } from 'react';

interface Handlers {
  press: (option: EarOption) => void;
  replay: () => void;
}

const GERMAN_LETTERS: Record<string, string> = { H: 'B', B: 'Bb' };

/** R replays. A digit presses that button, or on the piano that degree; with no key set, a letter presses that note. */
export function useAnswerKeys(question: EarQuestion, handlers: Handlers | undefined): void {
  const onKey = useEffectEvent(({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    if (!handlers || repeat || ctrlKey || metaKey || altKey) return;
    const typed = key.toUpperCase();
    if (typed === 'R') return handlers.replay();
    const { options, input_type } = question;
    const value = (i18n.language === 'de' && GERMAN_LETTERS[typed]) || typed;
    const option = input_type === 'options' ? options[Number(typed) - 1] : options.find((one) => one.value === value);
    if (option) handlers.press(option);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
