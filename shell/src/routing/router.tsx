import { useSession } from '@stavelight/shared/runtime';
import { type ComponentType, createElement, lazy, type ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router';
import { Layout } from '../chrome/layout';
import { remoteComponent } from '../remotes/load-remote';
import { RemoteBoundary } from '../remotes/remote-boundary';
import { Banned } from '../screens/banned';
import { NoConnection } from '../screens/no-connection';
import { useConnection } from './connection';
import { guard, type Visitor } from './guard';
import type { ShellScreenId, View } from './table';

const shellScreens: Partial<Record<View['screen'], ComponentType>> = {
  'shell/banned': Banned,
  // Not lazy: it is needed exactly when nothing more can be fetched.
  'shell/no-connection': NoConnection,
  'shell/component-tests': lazy(() => import('../screens/component-tests/component-tests')),
} satisfies Record<ShellScreenId, ComponentType>;

export function Router(): ReactElement {
  const location = useLocation();
  const online = useConnection((connection) => connection.online);
  const standing = useSession(({ user }): Visitor['standing'] => {
    if (!user) return 'guest';
    return user.role === 'banned' ? 'banned' : 'member';
  });
  const userId = useSession(({ user }) => user?.id);

  const verdict = guard(location, { standing, online });
  if ('redirectTo' in verdict) return <Navigate key={verdict.redirectTo} replace to={verdict.redirectTo} />;

  const { screen } = verdict.show;
  return (
    <Layout view={verdict.show}>
      {/* What a screen has loaded belongs to one account, so it starts afresh when that changes. */}
      <RemoteBoundary key={`${screen} ${userId}`}>
        {createElement(shellScreens[screen] ?? remoteComponent('screens', screen))}
      </RemoteBoundary>
    </Layout>
  );
}
