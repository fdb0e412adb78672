import { z } from 'zod';
import { isValidEmail, normalizeEmail } from '../email';

export const emailField = z
  .string('This field is required.')
  .refine(isValidEmail, 'Enter a valid e-mail address.')
  .transform(normalizeEmail);

/** Free text. PostgreSQL can store neither NUL nor half a surrogate pair. */
export const textField = (maxLength: number) =>
  z
    .string('This field must be text.')
    .max(maxLength, `Use at most ${maxLength} characters.`)
    .refine((text) => !/[\0\p{Surrogate}]/u.test(text), 'This text holds a character that cannot be stored.');
