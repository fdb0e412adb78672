import { platform, requestReview, storedValue } from '@stavelight/shared/runtime';

const OPENS_BEFORE_REVIEW = 29;

const opens = storedValue<number>({
  name: 'tools-opens',
  version: 1,
  parse: (data) => (typeof data === 'number' ? data : undefined),
});

/** The native apps ask those who keep coming back for a rating. */
export function countOpen(): void {
  if (!platform.isNative) return;
  const count = (opens.read() ?? 0) + 1;
  opens.write(count);
  if (count >= OPENS_BEFORE_REVIEW) requestReview('tools');
}
