import { join } from 'node:path';
import type { Configuration } from '@rspack/core';
import { remoteConfig, shellConfig } from '@stavelight/shared/build';
import remotes from './public/remotes.json' with { type: 'json' };

const { PORT = '3000', API_ORIGIN = 'http://127.0.0.1:3001' } = process.env;

/** The shell and every remote on one origin, with hot reload; the API is passed on to `API_ORIGIN`. */
const configs: Configuration[] = [
  {
    ...shellConfig({ directory: import.meta.dirname, development: true }),
    devServer: {
      host: '127.0.0.1',
      port: Number(PORT),
      static: false,
      historyApiFallback: true,
      client: { webSocketURL: { pathname: '/hot-reload' } },
      webSocketServer: { type: 'ws', options: { path: '/hot-reload' } },
      proxy: [{ context: ['/api', '/ws', '/healthz'], target: API_ORIGIN, ws: true }],
    },
  },
  ...Object.keys(remotes).map((name) =>
    remoteConfig(name, { directory: join(import.meta.dirname, '..', `mf-${name}`), development: true }),
  ),
];

export default configs;
