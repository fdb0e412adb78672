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
  // Keeps out-of-office replies from answering.
  const headers = { 'auto-submitted': 'auto-generated' };
  return {
    async send(mail) {
      const to = { name: '', address: mail.to };
      await transport
        .sendMail({ from, to, headers, subject: mail.subject, text: toText(mail), html: toHtml(mail) })
        .catch((error) => {
          // A refusal may quote the message, and so a sign-in code.
          if (mail.highlight && !mail.highlight.url)
            throw new Error(errorMessage(error).replaceAll(mail.highlight.text, '[hidden]'));
          throw error;
        });
    },
  };
}
