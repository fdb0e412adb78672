import { flash } from '@stavelight/shared/runtime';

export function announce(action: string): void {
  flash({ tone: 'info', key: 'gallery:flash', values: { action } });
}
