import { type ComponentProps, useLayoutEffect, useRef } from 'react';

/**
 * Props for a `<dialog>` that is modal for as long as it is mounted. The browser traps the focus and
 * makes the page inert. A descendant with `data-autofocus` takes the focus, and again whenever `step` changes.
 */
export function useModal(onDismiss: () => void, dismissible = true, step = ''): ComponentProps<'dialog'> {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing before removal hands the focus back to whatever opened the dialog.
    return () => dialog?.close();
  }, []);

  useLayoutEffect(() => {
    (ref.current?.querySelector<HTMLElement>('[data-autofocus]') ?? ref.current)?.focus();
  }, [step]);

  return {
    ref,
    tabIndex: -1,
    // React bubbles these events, also from a nested dialog and from a cancelled file picker.
    onCancel(event) {
      if (event.target !== event.currentTarget) return;
      event.preventDefault();
      if (dismissible) onDismiss();
    },
    onClose({ target, currentTarget }) {
      // A second Escape closes the element whatever `cancel` said; only unmounting may do that.
      if (target === currentTarget && currentTarget.isConnected && !currentTarget.open) {
        currentTarget.showModal();
      }
    },
    // Selecting text and letting go over the backdrop is a click on it too, so the press must start there.
    onPointerDown(event) {
      pressedBackdrop.current = event.target === event.currentTarget;
    },
    onClick(event) {
      if (dismissible && pressedBackdrop.current && event.target === event.currentTarget) onDismiss();
    },
  };
}
