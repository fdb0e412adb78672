import type { Services } from '../../platform/services';
import { type ClaimGuestScans, lockUser, spendScan } from '../accounts';
import { GUEST_SCAN_LIFE_MS } from './access';
import { eraseSheet } from './delete-sheet';

/**
 * Anyone can upload under any address, so signing in does not claim everything that bears it: only the scans this
 * very code was mailed for, and the one whose ticket is shown. A scan the quota cannot pay for stays unclaimed.
 */
export const guestScanClaimer =
  (deps: Services): ClaimGuestScans =>
  async (tx, user, { codeId, ticket }) => {
    await lockUser(tx, user.id);
    const ticketSheetId = ticket && deps.signer.open('sheet-ticket', ticket);
    const waiting = await tx
      .selectFrom('sheets')
      .selectAll()
      .where('guest_email', '=', user.email)
      .where('owner_id', 'is', null)
      .where('created_at', '>', deps.clock.now(-GUEST_SCAN_LIFE_MS))
      .orderBy('position')
      .forUpdate()
      .execute();

    const claimed: string[] = [];
    for (const sheet of waiting) {
      if (sheet.guest_code_id !== codeId && sheet.id !== ticketSheetId) continue;
      const costsScan = sheet.origin === 'scan' && sheet.state !== 'Failed';
      if (costsScan && !(await spendScan(deps, tx, user.id, sheet.scan_id))) continue;
      await tx
        .updateTable('sheets')
        .set({ owner_id: user.id, guest_email: null, guest_code_id: null })
        .where('id', '=', sheet.id)
        .execute();
      claimed.push(sheet.id);
    }
    return claimed;
  };

export function eraseExpiredGuestScans(deps: Services): Promise<void> {
  return deps.db.transaction().execute(async (tx) => {
    const expired = await tx
      .selectFrom('sheets')
      .select('id')
      .where('owner_id', 'is', null)
      .where('created_at', '<=', deps.clock.now(-GUEST_SCAN_LIFE_MS))
      .forUpdate()
      .execute();
    for (const { id } of expired) await eraseSheet(deps, tx, id);
  });
}
