import { z } from 'zod';
import { ARTICLE_TYPES, type ArticleType } from '../paths';

export const articlesQuery = z.object({
  type: z.enum(ARTICLE_TYPES, `Choose one of ${ARTICLE_TYPES.join(', ')}.`).optional(),
});

export interface ArticleSummary {
  /** Also its id. */
  slug: string;
  type: ArticleType;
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
