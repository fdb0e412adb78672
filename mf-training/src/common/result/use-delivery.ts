import type { Delivery } from '@stavelight/shared/runtime';
import { useLoad } from '@stavelight/shared/ui';
import { useCallback } from 'react';

/** Undefined while the result is on its way. */
export function useDelivery(delivery: Promise<Delivery>): Delivery | undefined {
  const load = useLoad(useCallback(() => delivery, [delivery]));
  return load.status === 'data' ? load.data : undefined;
}
