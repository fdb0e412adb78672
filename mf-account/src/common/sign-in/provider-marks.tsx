import type { SocialProvider } from '@stavelight/shared/contract';
import type { ReactElement } from 'react';

/** Both providers require their mark on the button. */
export function ProviderMark({ provider }: { provider: SocialProvider }): ReactElement {
  if (provider === 'apple') {
    return (
      <svg aria-hidden width="20" height="20" viewBox="0 0 24 24" fill="currentColor">
        <path d="M12.2 7.1c1 0 2.3-1.1 4-1.1 1.5 0 3 .8 4 2.2-3.2 1.9-2.7 6.6.7 8-.9 2.3-3 5.8-5.1 5.8-1.4 0-1.9-.9-3.5-.9s-2.2.9-3.5.9C6.4 22 3.2 17.3 3.2 12.6 3.2 8.4 5.9 6.1 8.4 6.1c1.6 0 2.9 1 3.8 1zM16.2 1c.3 2.3-1.7 4.9-4.1 4.7C11.8 3.5 13.9 1.1 16.2 1z" />
      </svg>
    );
  }
  return (
    <svg aria-hidden width="20" height="20" viewBox="0 0 24 24" fill="none" strokeWidth="4">
      <path stroke="#ea4335" d="M17.9 6.1A8.4 8.4 0 0 0 4.5 8.2" />
      <path stroke="#fbbc05" d="M4.5 8.2a8.4 8.4 0 0 0 0 7.6" />
      <path stroke="#34a853" d="M4.5 15.8a8.4 8.4 0 0 0 13 2.6" />
      <path stroke="#4285f4" d="M17.5 18.4a8.4 8.4 0 0 0 2.9-6.4H12" />
    </svg>
  );
}
