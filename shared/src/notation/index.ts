export { type Display, type NotePlace, noteKey, TABLATURES, type Tablature } from './display';
export { engraveExcerpts } from './engrave-excerpts';
export { engravePages, type PageOptions } from './engrave-pages';
export { InstrumentOptions, InstrumentSelect } from './instrument-select';
export { Player, type PlayerState } from './player';
export { SmallStaff, type SmallStaffProps } from './small-staff';
export { StaffView, type StaffViewProps } from './staff-view';
export { type MusicNames, useMusicNames } from './use-music-names';
export { usePlayerState, usePosition, watchPosition } from './use-player';
