import { type ConfigResponse, currencyDecimals, type Language } from '@stavelight/shared/contract';
import type { PublicPage } from './public-pages';

interface Facts {
  page: PublicPage;
  language: Language;
  url: string;
  image: string;
  product: string;
  config: ConfigResponse;
}

/** In the terms of schema.org. It holds no rating, and no name or price that the page's settings do not give. */
export function structuredData({ page, language, url, image, product, config }: Facts): object {
  const { title, description, subject } = page;
  const operator = config.site.operator_name;
  const common = {
    '@context': 'https://schema.org',
    description,
    url,
    image,
    inLanguage: language,
    publisher: operator ? { '@type': 'Organization', name: operator } : undefined,
  };
  if (subject === undefined) return { ...common, '@type': 'WebPage', name: title };
  if (subject !== 'product') {
    return { ...common, '@type': 'Article', headline: subject.title, datePublished: subject.created_at };
  }
  return {
    ...common,
    '@type': 'WebApplication',
    name: product,
    applicationCategory: 'EducationalApplication',
    offers: offers(config),
  };
}

/** What the landing page's price list shows: the free plan, and Premium where it is sold by card. */
function offers({ prices, is_billing_enabled: isBillingOn, stripe }: ConfigResponse): object[] {
  const priceCurrency = prices.currency;
  const offer = (amount: number, billingDuration?: string): object => {
    const price = { price: amount / 10 ** currencyDecimals(priceCurrency), priceCurrency };
    const priceSpecification = billingDuration && { '@type': 'UnitPriceSpecification', ...price, billingDuration };
    return { '@type': 'Offer', ...price, priceSpecification };
  };
  if (!isBillingOn || !stripe) return [offer(0)];
  return [offer(0), offer(prices.monthly, 'P1M'), offer(prices.yearly, 'P1Y'), offer(prices.lifetime)];
}
