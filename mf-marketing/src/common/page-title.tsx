import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';

/** The page's heading, which also names the browser's tab while it is shown. */
export function PageTitle({ children: title }: { children: string }): ReactElement {
  const { t } = useTranslation('common');
  useEffect(() => {
    const before = document.title;
    document.title = `${title} · ${t('product')}`;
    return () => {
      document.title = before;
    };
  }, [title, t]);
  return <h1>{title}</h1>;
}
