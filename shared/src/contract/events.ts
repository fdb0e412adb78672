/** What the bus announces. A remote that loads later misses these, so lasting facts go in a store. */
export interface BusEvents {
  'scan:started': { sheetId: string };
  'scan:finished': { sheetId: string; outcome: 'completed' | 'failed' | 'deleted' };
  /** A player sounded a sheet for so long, since its last announcement. It counts as practice. */
  'sheet:played': { sheetId: string; seconds: number };
  'training:completed': { area: 'ear' | 'vocal' | 'practice' };
  /** Also sent when another account takes over. Whoever holds the user's data drops it. */
  'session:ended': undefined;
}
