import { useDevice } from './device';
import { platform } from './platform';
import { loadServerConfig } from './server-config';

/**
 * Counts an event, in the format of Plausible's events API. Nothing is sent unless the operator has named a
 * collector and the visitor has agreed. Pass nothing that identifies a person.
 */
export function track(name: string, props: Record<string, string | number | boolean> = {}): void {
  if (useDevice.getState().consent !== 'all') return;
  // Without the query, which can hold an address or the id of a sheet.
  const event = { name, url: location.origin + location.pathname, domain: location.hostname };
  const body = JSON.stringify({ ...event, props: { ...props, platform: platform.name } });
  loadServerConfig().then(
    ({ analytics_url: url }) => url && navigator.sendBeacon(url, body),
    () => undefined,
  );
}
