import type { KeyboardEvent } from 'react';

const STEPS = {
  horizontal: { next: 'ArrowRight', previous: 'ArrowLeft' },
  vertical: { next: 'ArrowDown', previous: 'ArrowUp' },
};

/** Arrow keys (wrapping round), Home and End among the descendants with a role. Returns the one focused. */
export function moveFocus(
  event: KeyboardEvent<HTMLElement>,
  role: 'menuitem' | 'tab',
  direction: keyof typeof STEPS,
): HTMLElement | undefined {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(`[role="${role}"]`)];
  const current = items.findIndex((item) => item === document.activeElement);
  const { next, previous } = STEPS[direction];
  const targets: Record<string, number> = { [next]: current + 1, [previous]: current - 1, Home: 0, End: -1 };
  const index = targets[event.key];
  if (index === undefined) return undefined;

  event.preventDefault();
  const item = items.at(index % items.length);
  item?.focus();
  return item;
}
