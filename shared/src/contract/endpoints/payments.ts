import type { Endpoint } from './endpoint';

export const paymentEndpoints = {} as const satisfies Record<string, Endpoint>;
