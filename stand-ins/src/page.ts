import type { FastifyInstance, FastifyReply } from 'fastify';
import qs from 'qs';

/** Markup that is safe to send as it is. */
export class Html {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = Html | string | number | false | null | undefined | Part[];

/** A template tag that escapes what is put into it. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: strings }, ...parts.map(render)));
}

function render(part: Part): string {
  if (part instanceof Html) return part.text;
  if (Array.isArray(part)) return part.map(render).join('');
  if (part === false || part === null || part === undefined) return '';
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const STYLE = new Html(`
  body { font: 16px/1.5 system-ui, sans-serif; max-width: 34rem; margin: 0 auto; padding: 1rem; color: #1a1f36; background: #fff }
  header { padding: .5rem .75rem; border-radius: .5rem; background: #fdf2d9; color: #5c3b00 }
  h1 { font-size: 1.4rem } h2 { font-size: 1.1rem; margin-top: 2rem } form { margin: 1rem 0 }
  input, button { font: inherit; padding: .6rem .9rem; margin: .25rem 0; border: 1px solid #697386; border-radius: .4rem }
  input { display: block; box-sizing: border-box; width: 100% }
  button { border: 0; background: #4b3fa8; color: #fff; cursor: pointer }
  [role=alert] { color: #b52c1a }`);

export function sendPage(reply: FastifyReply, title: string, body: Html): FastifyReply {
  const page = html`<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <title>${title}</title><style>${STYLE}</style>
    <header>A local stand-in. No money moves. Do not enter a real card.</header>
    <main><h1>${title}</h1>${body}</main></html>`;
  return reply.type('text/html; charset=utf-8').send(page.text);
}

/** Keys such as `line_items[0][quantity]` become nested values. */
export function parseForm(text: string): Record<string, unknown> {
  return qs.parse(text, { depth: 10 });
}

export function acceptForms(app: FastifyInstance): void {
  app.addContentTypeParser<string>('application/x-www-form-urlencoded', { parseAs: 'string' }, (_request, body, done) =>
    done(null, parseForm(body)),
  );
}
