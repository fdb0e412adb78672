import type { Language } from '@stavelight/shared/contract';

export interface Mail {
  to: string;
  /** English if absent. */
  language?: Language;
  subject: string;
  /** Plain text. Each is escaped for the HTML part. */
  paragraphs: string[];
  /** Shown large after the first paragraph: a code to type, or a link to follow. */
  highlight: { text: string; url?: string };
}

/** Inline, because many mail programs drop a style sheet. Nothing is loaded from anywhere. */
const STYLE = {
  page: 'margin:0;padding:24px 12px;background:#fbf8f5;color:#231726;font:16px/1.5 system-ui,Arial,sans-serif',
  card: 'max-width:480px;margin:0 auto;padding:28px;border:1px solid #e6dfda;border-radius:16px;background:#ffffff',
  name: 'margin:0 0 20px;color:#c4105d;font:bold 22px Georgia,serif',
  code: 'padding:16px;border-radius:12px;background:#f3eeea;font:bold 32px monospace;letter-spacing:6px;text-align:center',
  link: 'display:inline-block;padding:12px 24px;border-radius:24px;background:#d91a6b;color:#ffffff;font-weight:bold;text-decoration:none',
};

export function toText({ paragraphs: [first, ...rest], highlight: { text, url } }: Mail): string {
  return `${[first, url ? `${text}: ${url}` : text, ...rest].join('\n\n')}\n`;
}

export function toHtml({ language = 'en', subject, paragraphs, highlight: { text, url } }: Mail): string {
  const [first, ...rest] = paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`);
  const highlight = url
    ? `<p><a href="${escapeHtml(url)}" style="${STYLE.link}">${escapeHtml(text)}</a></p>`
    : `<p style="${STYLE.code}">${escapeHtml(text)}</p>`;
  return [
    `<!doctype html><html lang="${language}">`,
    `<head><meta name="viewport" content="width=device-width"><title>${escapeHtml(subject)}</title></head>`,
    `<body style="${STYLE.page}"><div style="${STYLE.card}">`,
    `<p style="${STYLE.name}">Stavelight</p>`,
    first,
    highlight,
    ...rest,
    '</div></body></html>',
  ].join('\n');
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
