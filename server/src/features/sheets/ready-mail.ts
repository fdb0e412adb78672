import { sheetPath } from '@stavelight/shared/contract';
import type { Services } from '../../platform/services';
import { getUser, languageOf } from '../accounts';
import { findSheet } from './access';

const TEXTS = {
  en: (title: string) => ({
    subject: `"${title}" is ready to play`,
    action: 'Open and play',
    paragraphs: [
      `Stavelight has finished reading "${title}".`,
      'You get this message because you asked for an e-mail when a scan is ready. You can turn that off on your account page.',
    ],
  }),
  de: (title: string) => ({
    subject: `„${title}“ ist bereit zum Abspielen`,
    action: 'Öffnen und abspielen',
    paragraphs: [
      `Stavelight hat „${title}“ fertig gelesen.`,
      'Du bekommst diese Nachricht, weil du eine E-Mail wolltest, sobald ein Scan fertig ist. Auf deiner Kontoseite kannst du das abschalten.',
    ],
  }),
};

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
  const language = languageOf(owner);
  const { subject, action, paragraphs } = TEXTS[language](sheet.title);
  const highlight = { text: action, url: origin + sheetPath(sheet.id) };
  await mailer?.send({ to: owner.email, language, subject, highlight, paragraphs });
}
