import { createContext, useContext } from 'react';

export const PrerenderedContext = createContext(false);

/** Whether the page is being written as plain HTML, where no handler runs: what needs the app must be a link. */
export function useIsPrerendered(): boolean {
  return useContext(PrerenderedContext);
}
