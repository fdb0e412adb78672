/** What a page may ask of the service worker. Pages and workers of different releases meet, so only add to it. */
export interface WorkerCalls {
  /** Brings the offline copy of the app up to date. `entries` are the entry scripts that the page has loaded. */
  'keep-app': { request: { entries: string[] }; answer: AppCopy };
  /** Stores every note of these instruments. Answers whether they and the app are now there without a network. */
  'keep-sounds': { request: { bank: string; instruments: string[] }; answer: boolean };
}

export interface AppCopy {
  isComplete: boolean;
  /** A reload would give this tab another release. */
  hasUpdate: boolean;
}

export type WorkerMessage = {
  [Name in keyof WorkerCalls]: { name: Name } & WorkerCalls[Name]['request'];
}[keyof WorkerCalls];

export const WORKER_PATH = '/service-worker.js';
/** Every front end's build writes one beside its manifest: the files that a browser keeps to run it offline. */
export const FILE_LIST = 'files.json';
