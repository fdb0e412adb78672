// The published types lack the log switch.
import 'verovio/esm';

declare module 'verovio/esm' {
  export const LOG_OFF: number;
  export function enableLog(level: number, module: unknown): void;
}
