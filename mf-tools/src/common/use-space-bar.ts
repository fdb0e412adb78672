import { useEffect, useEffectEvent } from 'react';

const TYPING = 'input:not([type=range], [type=radio], [type=checkbox]), textarea, select, dialog *';
const PRESSABLE = 'button, a, summary, input:not([type=range])';

/**
 * Makes the space bar a shortcut for the page. A control that was reached with the Tab key keeps the space bar for
 * itself. One that was merely clicked last does not.
 */
export function useSpaceBar(onPress: (event: KeyboardEvent) => void): void {
  const press = useEffectEvent(onPress);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let isTabbing = false;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Tab') isTabbing = true;
      if (event.key !== ' ' || event.ctrlKey || event.metaKey || event.altKey) return;
      const target = event.target as Element;
      if (target.matches(TYPING) || (isTabbing && target.matches(PRESSABLE))) return;
      event.preventDefault();
      if (event.type === 'keydown' && !event.repeat) press(event);
    };
    addEventListener('keydown', onKey, options);
    // Firefox presses a button when the key comes up.
    addEventListener('keyup', onKey, options);
    addEventListener('pointerdown', () => (isTabbing = false), options);
    return () => listening.abort();
  }, []);
}
