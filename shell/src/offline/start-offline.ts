import { forgetOtherReaders, renewCopies, watchWaitingEdits } from '@stavelight/shared/offline';
import { keepApp } from './keep-app';
import { useOffline } from './use-offline';

let isStarted = false;

export function startOffline(): void {
  if (isStarted) return;
  isStarted = true;
  void forgetOtherReaders().then(() => renewCopies());
  watchWaitingEdits();
  keepApp().catch(() => useOffline.setState({ status: 'unsupported' }));
}
