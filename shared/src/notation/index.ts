export { Player, type PlayerState } from './player';
export { StaffView, type StaffViewProps } from './staff-view';
export { usePlayerState, usePosition } from './use-player';
