import { platform } from '@stavelight/shared/runtime';

/** Android's back button closes a dialog as Escape does, else goes back, else leaves the app. */
export function watchBackButton(): void {
  platform.listen('App', 'backButton', ({ canGoBack }) => {
    const dialog = [...document.querySelectorAll('dialog:modal')].at(-1);
    if (dialog) dialog.dispatchEvent(new Event('cancel', { cancelable: true }));
    else if (canGoBack) history.back();
    else void platform.plugin('App')?.exitApp();
  });
}
