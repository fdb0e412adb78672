import type { Endpoint } from './endpoint';

export const trainingEndpoints = {} as const satisfies Record<string, Endpoint>;
