import { parse as parseYaml } from 'yaml';
import { z } from 'zod';

/** Splits a markdown file into its fields and its text. An error's message completes "The file cannot be used: ". */
export function readFrontMatter<Fields>(text: string, fields: z.ZodType<Fields>): Fields & { content: string } {
  const [, header, content = ''] = /^\uFEFF?---\r?\n(.*?)\r?\n---\r?\n(.*)$/s.exec(text) ?? [];
  if (!header) throw new Error('it must start with its fields between two lines of "---".');
  const result = fields.safeParse(parseYaml(header));
  if (!result.success) throw new Error(z.prettifyError(result.error));
  return { ...result.data, content: content.trim() };
}
