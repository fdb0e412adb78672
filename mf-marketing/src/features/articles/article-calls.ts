import {
  type Article,
  type ArticleSummary,
  type ArticleType,
  endpoints,
  isApiError,
} from '@stavelight/shared/contract';
import { api } from '@stavelight/shared/runtime';

export async function listArticles(type: ArticleType): Promise<ArticleSummary[]> {
  return (await api.call<{ data: ArticleSummary[] }>({ endpoint: endpoints.articles, query: `type=${type}` })).data;
}

export async function findArticle(slug: string): Promise<Article | undefined> {
  if (!/^[a-z0-9-]+$/.test(slug)) return undefined;
  try {
    return (await api.call<{ data: Article }>({ endpoint: endpoints.article, params: { id: slug } })).data;
  } catch (error) {
    if (isApiError(error, 'not_found')) return undefined;
    throw error;
  }
}
