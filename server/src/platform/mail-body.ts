import type { Language } from '@stavelight/shared/contract';
import { micromark } from 'micromark';

interface Envelope {
  to: string;
  /** English if absent. */
  language?: Language;
  subject: string;
}

interface Notice extends Envelope {
  /** Plain text. Each is escaped for the HTML part. */
  paragraphs: string[];
  /** Shown large after the first paragraph: a code to type, or a link to follow. */
  highlight: { text: string; url?: string };
}

interface Newsletter extends Envelope {
  /** CommonMark. HTML in it stays text. */
  markdown: string;
  /** Plain lines in small print. */
  footer: string[];
  /** Must also take a mail program's one-click POST. */
  unsubscribe: { text: string; url: string };
}

export type Mail = Notice | Newsletter;

/** Inline, because many mail programs drop a style sheet. Nothing is loaded from anywhere. */
const STYLE = {
  page: 'margin:0;padding:24px 12px;background:#fbf8f5;color:#231726;font:16px/1.5 system-ui,Arial,sans-serif',
  card: 'max-width:480px;margin:0 auto;padding:28px;border:1px solid #e6dfda;border-radius:16px;background:#ffffff',
  name: 'margin:0 0 20px;color:#c4105d;font:bold 22px Georgia,serif',
  code: 'padding:16px;border-radius:12px;background:#f3eeea;font:bold 32px monospace;letter-spacing:6px;text-align:center',
  small: 'margin:24px 0 0;padding-top:16px;border-top:1px solid #e6dfda;color:#5f5363;font-size:13px',
  link: 'display:inline-block;padding:12px 24px;border-radius:24px;background:#d91a6b;color:#ffffff;font-weight:bold;text-decoration:none',
};

export function toText(mail: Mail): string {
  const spell = ({ text, url }: Notice['highlight']): string => (url ? `${text}: ${url}` : text);
  const blocks =
    'markdown' in mail
      ? [mail.markdown, ['-- ', ...mail.footer, spell(mail.unsubscribe)].join('\n')]
      : mail.paragraphs.toSpliced(1, 0, spell(mail.highlight));
  return `${blocks.join('\n\n')}\n`;
}

export function toHtml(mail: Mail): string {
  return [
    `<!doctype html><html lang="${mail.language ?? 'en'}">`,
    `<head><meta name="viewport" content="width=device-width"><title>${escapeHtml(mail.subject)}</title></head>`,
    `<body style="${STYLE.page}"><div style="${STYLE.card}">`,
    `<p style="${STYLE.name}">Stavelight</p>`,
    ...('markdown' in mail ? newsletterHtml(mail) : noticeHtml(mail)),
    '</div></body></html>',
  ].join('\n');
}

function noticeHtml({ paragraphs, highlight: { text, url } }: Notice): string[] {
  const highlight = url
    ? `<p><a href="${escapeHtml(url)}" style="${STYLE.link}">${escapeHtml(text)}</a></p>`
    : `<p style="${STYLE.code}">${escapeHtml(text)}</p>`;
  return paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`).toSpliced(1, 0, highlight);
}

function newsletterHtml({ markdown, footer, unsubscribe: { text, url } }: Newsletter): string[] {
  const lines = [...footer.map(escapeHtml), `<a href="${escapeHtml(url)}">${escapeHtml(text)}</a>`];
  return [micromark(markdown), `<p style="${STYLE.small}">${lines.join('<br>')}</p>`];
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
