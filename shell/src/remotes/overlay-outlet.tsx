import { closeAllOverlays, closeOverlay, type OpenOverlay, useOverlays } from '@stavelight/shared/runtime';
import { Dialog, Spinner } from '@stavelight/shared/ui';
import { type ComponentType, createElement, type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { RemoteUnavailable } from '../screens/remote-unavailable';
import { remoteComponent } from './load-remote';
import styles from './overlay-outlet.module.css';
import { RemoteBoundary } from './remote-boundary';

/** Shows the dialogs that were asked for with `openOverlay`, whichever remote owns them. */
export function OverlayOutlet(): ReactElement[] {
  const overlays = useOverlays((state) => state.overlays);

  // Only the back button closes them: a redirect, such as on going offline, must not drop chosen files.
  useEffect(() => {
    addEventListener('popstate', closeAllOverlays);
    return () => removeEventListener('popstate', closeAllOverlays);
  }, []);

  return overlays.map((overlay) => <Overlay key={overlay.instance} {...overlay} />);
}

function Overlay({ id, props }: OpenOverlay): ReactElement {
  const { t } = useTranslation('common');
  const onClose = (): void => closeOverlay(id);
  const component = remoteComponent('overlays', id) as ComponentType<{ onClose?: () => void }>;
  return (
    <RemoteBoundary
      loading={
        <div role="status" className={styles.loading}>
          <Spinner />
          {t('states.loading')}
        </div>
      }
      failure={
        <Dialog title={t('flash.general.title')} onClose={onClose}>
          <RemoteUnavailable headingLevel={2} />
        </Dialog>
      }
    >
      {createElement(component, { ...props, onClose })}
    </RemoteBoundary>
  );
}
