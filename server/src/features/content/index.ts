export { readArticles } from './read-articles';
export { contentRoutes } from './routes';
