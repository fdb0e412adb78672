import { useServerConfig } from '@stavelight/shared/runtime';
import { type ReactElement, useEffect } from 'react';
import { LandingPage } from './landing-page';

export function LandingScreen(): ReactElement {
  const config = useServerConfig();
  // The browser looked for the section that the address names before it was there.
  useEffect(() => {
    if (config && location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [config]);
  return <LandingPage config={config} />;
}
