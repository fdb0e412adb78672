import { createTransport } from 'nodemailer';
import { SECOND_MS } from './clock';
import { errorMessage } from './error-code';
import { type Mail, toHtml, toText } from './mail-body';

export type { Mail };

export interface Mailer {
  send(mail: Mail): Promise<void>;
}

export function createSmtpMailer(url: string, from: string): Mailer {
  const timeouts = {
    connectionTimeout: 10 * SECOND_MS,
    greetingTimeout: 10 * SECOND_MS,
    socketTimeout: 20 * SECOND_MS,
  };
  const transport = createTransport({ url, ...timeouts });
  return {
    async send(mail) {
      const to = { name: '', address: mail.to };
      const headers = headersFor(mail);
      await transport
        .sendMail({ from, to, headers, subject: mail.subject, text: toText(mail), html: toHtml(mail) })
        .catch((error) => {
          // A refusal may quote the message, and so a sign-in code.
          if ('highlight' in mail && !mail.highlight.url)
            throw new Error(errorMessage(error).replaceAll(mail.highlight.text, '[hidden]'));
          throw error;
        });
    },
  };
}

function headersFor(mail: Mail): Record<string, string | { prepared: true; value: string }> {
  // Keeps out-of-office replies from answering.
  const automatic = { 'auto-submitted': 'auto-generated' };
  if (!('unsubscribe' in mail)) return automatic;
  return {
    ...automatic,
    // Prepared, since some mail programs miss a header that is folded.
    'list-unsubscribe': { prepared: true, value: `<${mail.unsubscribe.url}>` },
    'list-unsubscribe-post': 'List-Unsubscribe=One-Click',
  };
}
