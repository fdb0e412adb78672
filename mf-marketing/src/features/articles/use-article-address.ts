import { ARTICLE_TYPES, type ArticleType } from '@stavelight/shared/contract';
import { useLocation, useSearchParams } from 'react-router';

/** Reads `/TYPE`, `/TYPE/SLUG` and `/blog-detail?slug=SLUG`. */
export function useArticleAddress(): { type: ArticleType; slug: string } {
  const [, first, slug] = useLocation().pathname.split('/');
  const [query] = useSearchParams();
  return { type: ARTICLE_TYPES.find((type) => type === first) ?? 'blog', slug: slug || (query.get('slug') ?? '') };
}
