import { type Language, paths } from '@stavelight/shared/contract';

export interface Addresses {
  /** A public page, below the site's root. */
  page(path: string, language: Language): string;
  /** Where a link to one of the app's paths leads, from a page in this language. */
  link(to: { pathname?: string; search?: string; hash?: string }, language: Language): string;
}

/** Beside the app a page keeps the app's address, so the app can take it over where it is. */
export function addressesBesideApp(publicPaths: string[]): Addresses {
  return {
    page: (path, language) => path + withLanguage('', language),
    link: ({ pathname = '', search = '', hash = '' }, language) =>
      pathname + (publicPaths.includes(pathname) ? withLanguage(search, language) : search) + hash,
  };
}

/** Every page is a folder's `index.html`, which is the one form that all static hosts serve alike. */
export function addressesOfFiles(publicPaths: string[], appUrl: string): Addresses {
  const page: Addresses['page'] = (path, language) =>
    `${language === 'en' ? '' : `/${language}`}${path}/`.replace(/\/\/$/, '/');
  return {
    page,
    link({ pathname = '', search = '', hash = '' }, language) {
      // Home is where the app takes a file.
      if (pathname === paths.home || !publicPaths.includes(pathname)) {
        return appUrl + pathname + withLanguage(search, language) + hash;
      }
      // The help's tabs are sections of one page there.
      const tab = new URLSearchParams(search).get('tab');
      return page(pathname, language) + (tab ? `#${tab}` : hash);
    },
  };
}

function withLanguage(search: string, language: Language): string {
  if (language === 'en') return search;
  return `${search ? `${search}&` : '?'}lang=${language}`;
}
