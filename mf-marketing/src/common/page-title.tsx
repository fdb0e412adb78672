import type { ReactElement } from 'react';
import { usePageMeta } from './use-page-meta';

/** The page's heading, which also names the browser's tab while it is shown. */
export function PageTitle({ children: title }: { children: string }): ReactElement {
  usePageMeta({ title });
  return <h1>{title}</h1>;
}
