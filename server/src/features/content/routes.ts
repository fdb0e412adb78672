import { ApiError, endpoints } from '@stavelight/shared/contract';
import { articleQuery, articlesQuery } from '@stavelight/shared/contract/schemas';
import { parse, type Route, route } from '../../platform/http/route';
import { readArticles } from './read-articles';

export function contentRoutes(): Route[] {
  const articles = readArticles();
  return [
    route(endpoints.articles, { access: 'public' }, ({ request }) => {
      const { type, lang = 'en' } = parse(articlesQuery, request.query);
      const listed = articles[lang].filter((article) => !type || article.type === type);
      return { data: listed.map(({ content: _, ...summary }) => summary) };
    }),
    route(endpoints.article, { access: 'public' }, ({ params, request }) => {
      const { lang = 'en' } = parse(articleQuery, request.query);
      const data = articles[lang].find(({ slug }) => slug === params.id);
      if (!data) throw new ApiError('not_found', 'There is no such article.');
      return { data };
    }),
  ];
}
