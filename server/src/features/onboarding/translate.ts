import type { Language } from '@stavelight/shared/contract';
import german from './german.json';

/** The fields of a step, an option or a slide that are shown. */
export const TEXT_FIELDS = new Set([
  'title',
  'text',
  'description',
  'label',
  'tag',
  'image_description',
  'button_text',
]);

/** By their English text. */
const TRANSLATIONS: Record<Language, Record<string, string>> = { en: {}, de: german };

export function translate<Item>(items: Item[], language: Language): Item[] {
  return JSON.parse(JSON.stringify(items), (field, value: unknown) =>
    TEXT_FIELDS.has(field) && typeof value === 'string' ? (TRANSLATIONS[language][value] ?? value) : value,
  ) as Item[];
}
