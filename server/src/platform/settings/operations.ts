import { z } from 'zod';
import { secretsIn } from '../redact';
import { optionalOnOff, wholeNumber } from './fields';

export const operationSettings = z.object({
  LOG_FORMAT: z.enum(['text', 'json'], 'must be text or json').default('text'),
  LOG_REQUESTS: optionalOnOff,
  METRICS_PORT: wholeNumber(0, 65_535, 0).unwrap().optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  // Container runtimes kill a process 10 s after asking it to stop.
  SHUTDOWN_SECONDS: wholeNumber(0, 3600, 8),
});

export interface LogConfig {
  format: 'text' | 'json';
  hasRequests: boolean;
  /** Values that no line may hold. */
  secrets: string[];
}

export interface OperationConfig {
  logging: LogConfig;
  /** Where metrics and probes are served, apart from the public port. */
  metricsAddress: { host: string; port: number } | undefined;
  shutdownSeconds: number;
}

export function operationConfig(
  values: z.output<typeof operationSettings>,
  given: Record<string, string>,
): OperationConfig {
  const { LOG_FORMAT: format, METRICS_HOST: host, METRICS_PORT: port } = values;
  return {
    logging: { format, hasRequests: values.LOG_REQUESTS ?? format === 'json', secrets: secretsIn(given) },
    metricsAddress: port === undefined ? undefined : { host, port },
    shutdownSeconds: values.SHUTDOWN_SECONDS,
  };
}
