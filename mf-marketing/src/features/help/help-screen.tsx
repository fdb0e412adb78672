import { HELP_TABS } from '@stavelight/shared/contract';
import { useServerConfig } from '@stavelight/shared/runtime';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { HelpPage } from './help-page';

/** The tab is kept in the address, so that a link can name it. */
export function HelpScreen(): ReactElement {
  const [query, setQuery] = useSearchParams();
  return (
    <HelpPage
      config={useServerConfig()}
      tab={HELP_TABS.find((tab) => tab === query.get('tab')) ?? 'scanner'}
      onTab={(tab) => setQuery({ tab }, { replace: true })}
    />
  );
}
