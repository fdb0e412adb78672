import { errorMessage } from './error-code';
import { hideCredentials, redact } from './redact';
import type { LogConfig } from './settings/operations';

/** Written as they are, so they hold nothing that a user or another server chose. */
type Fields = Record<string, string | number>;

export interface Log {
  info(message: string, fields?: Fields): void;
  error(message: string, cause?: unknown, fields?: Fields): void;
  /** News with nothing hidden: the code or link that a server without a mail server cannot send. */
  insteadOfMail(message: string): void;
}

type Level = 'info' | 'error';

/** News goes to standard output and errors to standard error, as sentences or as one JSON object a line. */
export function createLog({ format, secrets }: LogConfig, output: Pick<Console, 'log' | 'error'> = console): Log {
  function write(level: Level, message: string, fields: Fields = {}, error?: string): void {
    const time = new Date().toISOString();
    const pairs = Object.entries(fields).map(([name, value]) => `${name}=${value}`);
    const line =
      format === 'json'
        ? JSON.stringify({ time, level, message, ...fields, error })
        : [level === 'error' && time, message, ...pairs, error].filter(Boolean).join(' ');
    if (level === 'error') output.error(line);
    else output.log(line);
  }

  return {
    info: (message, fields) => write('info', hideCredentials(message), fields),
    insteadOfMail: (message) => write('info', message),
    error(message, cause, fields) {
      // Not the error's other properties: drivers keep the query, its values or the connection there.
      const detail = cause === undefined ? undefined : ((cause as Error | null)?.stack ?? errorMessage(cause));
      write('error', redact(message, secrets), fields, detail && redact(detail, secrets));
    },
  };
}
