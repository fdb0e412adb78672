import { errorMessage } from './error-code';

export interface Log {
  info(message: string): void;
  error(message: string, cause?: unknown): void;
}

export const consoleLog: Log = {
  info: (message) => console.log(message),
  error(message, cause) {
    const detail = cause === undefined ? '' : ` ${(cause as Error | null)?.stack ?? errorMessage(cause)}`;
    console.error(`${new Date().toISOString()} ${message}${detail}`);
  },
};
