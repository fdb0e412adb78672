import { ApiError, endpoints } from '@stavelight/shared/contract';
import { articlesQuery } from '@stavelight/shared/contract/schemas';
import { parse, type Route, route } from '../../platform/http/route';
import { readArticles } from './read-articles';

export function contentRoutes(): Route[] {
  const articles = readArticles();
  return [
    route(endpoints.articles, { access: 'public' }, ({ request }) => {
      const { type } = parse(articlesQuery, request.query);
      const listed = articles.filter((article) => !type || article.type === type);
      return { data: listed.map(({ content: _, ...summary }) => summary) };
    }),
    route(endpoints.article, { access: 'public' }, ({ params }) => {
      const data = articles.find(({ slug }) => slug === params.id);
      if (!data) throw new ApiError('not_found', 'There is no such article.');
      return { data };
    }),
  ];
}
