import { useEffect } from 'react';
import { create } from 'zustand';
import type { ConfigResponse } from '../contract';
import { api } from './api';

const useConfig = create<{ config: ConfigResponse | undefined }>(() => ({ config: undefined }));

/** How this server is set up. Undefined until it has answered; a failure is tried again at the next use. */
export function useServerConfig(): ConfigResponse | undefined {
  useEffect(() => {
    if (useConfig.getState().config) return;
    api.getConfig().then(
      (config) => useConfig.setState({ config }),
      () => undefined,
    );
  }, []);
  return useConfig((state) => state.config);
}
