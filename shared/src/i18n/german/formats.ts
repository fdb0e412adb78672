import { sentenceTranslator } from '../sentence-translator';
import sentences from './sentences.json';

const decimal = (value: unknown): string => String(value).replace('.', ',');

/** What German messages may ask of a value, as in `{{hz, decimal}}`. */
export const formats = {
  /** With a decimal comma. */
  decimal,
  /** For the tonic of a minor key. */
  lowercase: (value: unknown) => String(value).toLowerCase(),
  /** For an English sentence from the server or a reader. */
  german: sentenceTranslator(sentences, decimal),
};
