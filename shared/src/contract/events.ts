/** What the bus announces. A remote that loads later misses these, so lasting facts go in a store. */
export interface BusEvents {
  'scan:started': { sheetId: string };
  'scan:finished': { sheetId: string; outcome: 'completed' | 'failed' | 'deleted' };
  /** Also sent when another account takes over. Whoever holds the user's data drops it. */
  'session:ended': undefined;
}
