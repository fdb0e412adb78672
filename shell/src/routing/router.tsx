import { useSession } from '@stavelight/shared/runtime';
import { type ComponentType, createElement, lazy, memo, type ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router';
import { Layout } from '../chrome/layout';
import { PrepareOffline } from '../offline/prepare-offline';
import { remoteComponent } from '../remotes/load-remote';
import { RemoteBoundary } from '../remotes/remote-boundary';
import { NoConnection } from '../screens/no-connection';
import { guard } from './guard';
import type { ShellScreenId, View } from './table';
import { useVisitor } from './use-visitor';

const shellScreens: Partial<Record<View['screen'], ComponentType>> = {
  'shell/banned': lazy(() => import('../screens/banned')),
  // Not lazy: it is needed exactly when nothing more can be fetched.
  'shell/no-connection': NoConnection,
  'shell/offline': lazy(() => import('../screens/offline/offline-screen')),
  'shell/component-tests': lazy(() => import('../screens/component-tests/component-tests')),
} satisfies Record<ShellScreenId, ComponentType>;

/** Memoised: the router renders again at every change of the profile or the device, and a screen need not. */
const Screen = memo(({ id }: { id: View['screen'] }) =>
  createElement(shellScreens[id] ?? remoteComponent('screens', id)),
);

export function Router(): ReactElement {
  const location = useLocation();
  const visitor = useVisitor();
  const userId = useSession(({ user }) => user?.id);

  const verdict = guard(location, visitor);
  // A screen's own navigation to this address can overtake the redirect, which must then be made again.
  if ('redirectTo' in verdict)
    return <Navigate key={location.key + verdict.redirectTo} replace to={verdict.redirectTo} />;

  const { screen, area } = verdict.show;
  return (
    <Layout view={verdict.show}>
      {/* What a screen has loaded belongs to one account, so it starts afresh when that changes. */}
      <RemoteBoundary key={`${screen} ${userId}`}>
        <Screen id={screen} />
        {(userId ?? area) && <PrepareOffline />}
      </RemoteBoundary>
    </Layout>
  );
}
