declare global {
  interface ImportMeta {
    /** The bundler's way to import a whole folder. */
    webpackContext(folder: string, options: { regExp: RegExp }): { (path: string): string; keys(): string[] };
  }
}

const urlOf = import.meta.webpackContext('../pictures', { regExp: /\.(webp|mp4)$/ });

/** The address of a file that `npm run screenshots` makes for each language. Until then, the English one's. */
export function pictureUrl(language: string, fileName: string): string {
  const path = `./${language}/${fileName}`;
  return urlOf(urlOf.keys().includes(path) ? path : `./en/${fileName}`);
}
