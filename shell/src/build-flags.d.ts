/** False under the dev server, which has no service worker and no lists of files. */
declare const IS_BUILT: boolean;
