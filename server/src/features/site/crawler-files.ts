import { LANGUAGES, type PrerenderedSite, paths } from '@stavelight/shared/contract';

/** Every page in every language. The pages themselves say which are translations of each other. */
export function sitemap(site: PrerenderedSite, url: string): string {
  const addresses = site.paths.flatMap((path) => LANGUAGES.map((language) => url + site.addressOf(path, language)));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...addresses.map((address) => `<url><loc>${address.replaceAll('&', '&amp;')}</loc></url>`),
    '</urlset>\n',
  ].join('\n');
}

/** A shared sheet is for those who were given its link. The API stays open: a crawler that runs the app needs it. */
export function robots(url: string): string {
  return `User-agent: *\nDisallow: ${paths.musicSheet}\n\nSitemap: ${url}/sitemap.xml\n`;
}
