import { createTransport } from 'nodemailer';
import { SECOND_MS } from './clock';

export interface Mail {
  to: string;
  subject: string;
  /** Plain text. Each is escaped for the HTML part. */
  paragraphs: string[];
  /** Shown large after the first paragraph: a code to type, or a link to follow. */
  highlight: { text: string; url?: string };
}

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
      await transport.sendMail({ from, to, subject: mail.subject, text: toText(mail), html: toHtml(mail) });
    },
  };
}

function toText({ paragraphs: [first, ...rest], highlight: { text, url } }: Mail): string {
  return `${[first, url ? `${text}: ${url}` : text, ...rest].join('\n\n')}\n`;
}

function toHtml({ paragraphs, highlight: { text, url } }: Mail): string {
  const [first, ...rest] = paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`);
  const highlight = url
    ? `<p><a href="${escapeHtml(url)}" style="font-weight:bold">${escapeHtml(text)}</a></p>`
    : `<p style="font:bold 28px monospace;letter-spacing:4px">${escapeHtml(text)}</p>`;
  return `<div style="font:16px/1.5 sans-serif;max-width:32em">${[first, highlight, ...rest].join('\n')}</div>`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
