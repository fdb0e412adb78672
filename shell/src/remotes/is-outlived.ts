import { FILE_LIST } from '@stavelight/shared/contract';

const ownScript = (document.currentScript as HTMLScriptElement | null)?.src;

/**
 * Whether the server has been upgraded to another shell since this page loaded. The service worker answers with the
 * tab's own list, so this is only ever true in a tab that it does not hold to one release.
 */
export async function isOutlived(): Promise<boolean> {
  try {
    return (
      IS_BUILT &&
      !((await (await fetch(`/${FILE_LIST}`)).json()) as string[]).some((name) => ownScript?.endsWith(name) ?? true)
    );
  } catch {
    return false;
  }
}
