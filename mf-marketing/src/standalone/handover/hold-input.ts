export interface HeldInput {
  /** Calls `swap` once no press is under way, and then repeats in the app what the visitor did on the page. */
  passOn(swap: () => void): void;
}

/** Notes what a visitor does on the prerendered page, whose controls have no handlers. */
export function holdInput(page: HTMLElement, app: HTMLElement): HeldInput {
  const listening = new AbortController();
  const { signal } = listening;
  let hasAppTakenOver = false;
  let lastAction: (() => void) | undefined;
  let released = Promise.resolve();

  const twinOf = <Kind extends Element>(element: Kind): Kind | undefined =>
    alike(app, element)[alike(page, element).indexOf(element)];

  function hold(action: () => void): void {
    if (hasAppTakenOver) action();
    else lastAction = action;
  }

  page.addEventListener('click', (event) => {
    const button = (event.target as Element).closest('button');
    if (!button) return;
    event.preventDefault();
    // A file picker opens only during the press itself.
    if (button.nextElementSibling?.matches('input[type=file]')) (button.nextElementSibling as HTMLElement).click();
    else hold(() => twinOf(button)?.click());
  });

  function holdChoice(field: Element, choice: object): void {
    hold(() => {
      const twin = twinOf(field);
      if (twin) Object.assign(twin, choice).dispatchEvent(new Event('change', { bubbles: true }));
    });
  }

  // A picker may still be open when the app takes over.
  page.addEventListener('change', ({ target }) => {
    if (target instanceof HTMLSelectElement) holdChoice(target, { value: target.value });
    if (target instanceof HTMLInputElement && target.files) holdChoice(target, { files: target.files });
  });

  if (page.querySelector('input[type=file]')) {
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener(
      'drop',
      (event) => {
        event.preventDefault();
        // The event's own list is emptied when it ends.
        const dataTransfer = new DataTransfer();
        for (const file of event.dataTransfer?.files ?? []) dataTransfer.items.add(file);
        hold(() => dispatchEvent(new DragEvent('drop', { dataTransfer })));
      },
      { signal },
    );
  }

  // A press that starts on one button and ends on its twin would be a click on neither.
  page.addEventListener('pointerdown', () => {
    released = new Promise((resolve) => {
      for (const type of ['pointerup', 'pointercancel', 'contextmenu', 'blur']) {
        addEventListener(type, () => setTimeout(resolve), { once: true });
      }
    });
  });

  async function passOn(swap: () => void): Promise<void> {
    await released;
    const focused = page.contains(document.activeElement) ? document.activeElement : null;
    swap();
    for (const details of page.querySelectorAll('details[open]')) twinOf(details)?.setAttribute('open', '');
    for (const field of page.querySelectorAll('input'))
      if (field.value && !field.files) type(twinOf(field), field.value);
    if (focused instanceof HTMLElement) twinOf(focused)?.focus({ preventScroll: true });

    // The screen adds its listeners after its first paint.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    listening.abort();
    hasAppTakenOver = true;
    lastAction?.();
  }

  return { passOn: (swap) => void passOn(swap) };
}

/** The elements below `parent` that have the same tag, name and text as this one. */
function alike<Kind extends Element>(parent: Element, element: Kind): Kind[] {
  const describe = (one: Element): string => `${one.ariaLabel} ${one.getAttribute('name')} ${one.textContent}`;
  return [...parent.querySelectorAll<Kind>(element.tagName)].filter((other) => describe(other) === describe(element));
}

/** Through the prototype's setter, since React takes a value that was assigned for one that it already knows. */
function type(field: HTMLInputElement | undefined, value: string): void {
  if (!field) return;
  Reflect.set(HTMLInputElement.prototype, 'value', value, field);
  field.dispatchEvent(new Event('input', { bubbles: true }));
}
