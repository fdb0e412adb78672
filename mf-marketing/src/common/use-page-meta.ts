import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';

export interface PageMeta {
  /** Without the product's name. */
  title: string;
  description?: string;
  /** Separated by commas. */
  keywords?: string;
}

/** Names and describes the document while the page is shown. */
export function usePageMeta({ title, description, keywords }: PageMeta): void {
  const { t } = useTranslation('common');
  useEffect(() => {
    document.title = `${title} · ${t('product')}`;
    return () => {
      document.title = t('page-title');
    };
  }, [title, t]);
  useEffect(() => setMeta('description', description), [description]);
  useEffect(() => {
    // A prerendered page's tag goes with the first navigation, and would take the next page's keywords along.
    document.head.querySelector('meta[name="keywords"]')?.remove();
    return setMeta('keywords', keywords);
  }, [keywords]);
}

/** A `<meta>` drawn by React would come second to the document's own. Returns the way back. */
function setMeta(name: string, content: string | undefined): (() => void) | undefined {
  if (content === undefined) return undefined;
  const existing = document.head.querySelector<HTMLMetaElement>(`meta[name="${name}"]`);
  const meta = existing ?? document.head.appendChild(Object.assign(document.createElement('meta'), { name }));
  const before = meta.content;
  meta.content = content;
  return () => {
    if (existing) meta.content = before;
    else meta.remove();
  };
}
