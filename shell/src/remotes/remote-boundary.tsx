import { Loading } from '@stavelight/shared/ui';
import { Component, type ReactNode, Suspense } from 'react';
import { RemoteUnavailable } from '../screens/remote-unavailable';
import { Patient } from './patient';

interface Props {
  children: ReactNode;
  loading?: ReactNode;
  failure?: ReactNode;
}

/** Keeps a remote that fails to load, or throws while rendering, from taking the shell with it. */
export class RemoteBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    const { children, loading = <Loading />, failure = <RemoteUnavailable /> } = this.props;
    if (this.state.failed) return failure;
    return <Suspense fallback={<Patient loading={loading} failure={failure} />}>{children}</Suspense>;
  }
}
