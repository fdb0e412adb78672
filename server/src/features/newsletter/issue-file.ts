import { LANGUAGES, type Language } from '@stavelight/shared/contract';
import { z } from 'zod';
import { errorMessage } from '../../platform/error-code';
import { readFrontMatter } from '../../platform/front-matter';
import { OperatorError } from '../../platform/operator-error';

/** Fits in one request to a running server, even if JSON doubles it. */
const MAX_CHARACTERS = 30_000;

const fields = z.strictObject({
  subject: z.string().regex(/^[^\p{Control}]{1,150}$/u, 'Use one line of at most 150 characters.'),
  language: z.enum(LANGUAGES).optional(),
});

export interface Issue {
  subject: string;
  /** Without it, the issue goes to the readers of every language. */
  language?: Language;
  markdown: string;
}

export function parseIssue(text: string): Issue {
  try {
    if (text.length > MAX_CHARACTERS) throw new Error(`it has more than ${MAX_CHARACTERS} characters.`);
    if (/(?![\t\r\n])\p{Control}|\uFFFD/u.test(text)) throw new Error('it is not plain text in UTF-8.');
    const { content, ...header } = readFrontMatter(text, fields);
    if (!content) throw new Error('it has no text below its fields.');
    return { ...header, markdown: content };
  } catch (error) {
    throw new OperatorError(`The issue cannot be sent: ${errorMessage(error)}`);
  }
}
