import { create } from 'zustand';
import { storedValue } from './stored-value';

/** A guest's upload that waits for the mailed code. */
export interface GuestScan {
  sheetId: string;
  ticket: string;
  title: string;
  email: string;
  uploadedAtMs: number;
}

/** As long as the server keeps an unclaimed scan. */
const LIFETIME_MS = 24 * 60 * 60 * 1000;

// Stored, because a phone may discard the page while its owner is fetching the code from another app.
const stored = storedValue<GuestScan>({
  name: 'guest-scan',
  version: 1,
  parse(data) {
    const scan = data as GuestScan;
    return scan.ticket && Date.now() - scan.uploadedAtMs < LIFETIME_MS ? scan : undefined;
  },
});

export const useGuestScan = create<{ guestScan: GuestScan | undefined }>(() => ({ guestScan: stored.read() }));

export function setGuestScan(guestScan: GuestScan | undefined): void {
  stored.write(guestScan);
  useGuestScan.setState({ guestScan });
}
