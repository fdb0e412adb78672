import { useEffect } from 'react';
import { create } from 'zustand';
import type { ConfigResponse } from '../contract';
import { api } from './api';

const useConfig = create<{ config: ConfigResponse | undefined }>(() => ({ config: undefined }));

let loading: Promise<ConfigResponse> | undefined;

/** How this server is set up. Asked once; a failure rejects, and is tried again at the next use. */
export function loadServerConfig(): Promise<ConfigResponse> {
  if (loading) return loading;
  loading = api.getConfig();
  loading.then(
    (config) => useConfig.setState({ config }),
    () => (loading = undefined),
  );
  return loading;
}

/** Undefined until the server has answered. */
export function useServerConfig(): ConfigResponse | undefined {
  useEffect(() => void loadServerConfig(), []);
  return useConfig((state) => state.config);
}
