import { sheetPath } from '@stavelight/shared/contract';
import type { Services } from '../../platform/services';
import { getUser } from '../accounts';
import { findSheet } from './access';

/** The `send-sheet-ready` job. Only for owners who asked for it; a guest's address is unconfirmed. */
export async function sendReadyMail(
  { db, mailer }: Services,
  origin: string,
  { sheetId }: { sheetId: string },
): Promise<void> {
  const sheet = await findSheet(db, sheetId);
  if (!sheet?.owner_id) return;
  const owner = await getUser(db, sheet.owner_id);
  if (!owner.is_ready_email_enabled || owner.is_banned) return;
  await mailer?.send({
    to: owner.email,
    subject: `"${sheet.title}" is ready to play`,
    highlight: { text: 'Open and play', url: origin + sheetPath(sheet.id) },
    paragraphs: [
      `Stavelight has finished reading "${sheet.title}".`,
      'You get this message because you asked for an e-mail when a scan is ready. You can turn that off on your account page.',
    ],
  });
}
