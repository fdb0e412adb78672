import {
  type Article,
  type ArticleSummary,
  type ArticleType,
  endpoints,
  isApiError,
} from '@stavelight/shared/contract';
import { api } from '@stavelight/shared/runtime';

export async function listArticles(type: ArticleType, language: string): Promise<ArticleSummary[]> {
  const query = `type=${type}&lang=${language}`;
  return (await api.call<{ data: ArticleSummary[] }>({ endpoint: endpoints.articles, query })).data;
}

export async function findArticle(slug: string, language: string): Promise<Article | undefined> {
  if (!/^[a-z0-9-]+$/.test(slug)) return undefined;
  try {
    const request = { endpoint: endpoints.article, params: { id: slug }, query: `lang=${language}` };
    return (await api.call<{ data: Article }>(request)).data;
  } catch (error) {
    if (isApiError(error, 'not_found')) return undefined;
    throw error;
  }
}
