import { createContext, useContext } from 'react';

export const PrerenderedContext = createContext(false);

/** Whether the page is being written for the site of plain files, where what needs the app must be a link. */
export function useIsPrerendered(): boolean {
  return useContext(PrerenderedContext);
}
