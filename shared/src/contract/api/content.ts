import { z } from 'zod';
import { LANGUAGES, type Language } from '../languages';
import { ARTICLE_TYPES, type ArticleType } from '../paths';
import { emailField, textField } from './fields';

export const newsletterRequest = z.object({ email: emailField });

/** The token is the value of `confirm` or `unsubscribe` in a mail's link. */
export const newsletterLinkRequest = z.object({ token: textField(200) });

export const articleQuery = z.object({
  /** English without it, and for an article that has no such translation. */
  lang: z.enum(LANGUAGES, `Choose one of ${LANGUAGES.join(', ')}.`).optional(),
});

export const articlesQuery = articleQuery.extend({
  type: z.enum(ARTICLE_TYPES, `Choose one of ${ARTICLE_TYPES.join(', ')}.`).optional(),
});

export interface ArticleSummary {
  /** Also its id. */
  slug: string;
  type: ArticleType;
  /** That of its texts. */
  language: Language;
  title: string;
  description: string;
  keywords: string[];
  created_at: string;
  /** This and `video` are paths on the app's own origin. */
  thumbnail: string | null;
  video: string | null;
}

export interface Article extends ArticleSummary {
  /** Markdown. Any HTML in it is to be shown as text. */
  content: string;
}
