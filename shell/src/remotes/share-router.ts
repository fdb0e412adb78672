import { registerShared } from '@module-federation/enhanced/runtime';
import {
  Link,
  Navigate,
  NavLink,
  useHref,
  useLocation,
  useMatch,
  useNavigate,
  useNavigationType,
  useSearchParams,
} from 'react-router';
import routerPackage from 'react-router/package.json';

/**
 * All that a remote may import from the router. A package shared through the build cannot be
 * tree-shaken, and the whole router would take over a third of the shell's first download.
 */
export const sharedRouter = {
  Link,
  Navigate,
  NavLink,
  useHref,
  useLocation,
  useMatch,
  useNavigate,
  useNavigationType,
  useSearchParams,
};

export function shareRouter(): void {
  const { version } = routerPackage;
  registerShared({
    'react-router': {
      version,
      lib: () => sharedRouter,
      shareConfig: { singleton: true, requiredVersion: `^${version}` },
    },
  });
}
