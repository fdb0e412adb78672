import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { copyRecogniserFiles, serverBundleOptions } from './lib/bundle-server.mjs';
import { install } from './lib/install.mjs';
import { main, ROOT, start } from './lib/run.mjs';

const OUT = join(ROOT, '.cache', 'dev');

await main(async () => {
  await install();
  const port = process.env.PORT || '3000';
  const origin = `http://127.0.0.1:${port}`;
  const apiPort = String(await freePort());

  const api = restartable(() =>
    start(process.execPath, ['--enable-source-maps', join(OUT, 'cli.js'), 'serve'], {
      env: { PORT: apiPort, HOST: '127.0.0.1', PUBLIC_URL: origin },
    }),
  );
  copyRecogniserFiles(OUT);
  const watcher = await watchServer(api.restart);
  const frontEnds = start('rspack', ['serve', '--config', 'rspack.dev.config.ts'], {
    cwd: join(ROOT, 'shell'),
    env: { PORT: port, API_ORIGIN: `http://127.0.0.1:${apiPort}` },
  });

  const stopFrontEnds = () => frontEnds.kill();
  process.on('SIGINT', stopFrontEnds).on('SIGTERM', stopFrontEnds);
  const [exitCode] = await once(frontEnds, 'exit');
  await watcher.dispose();
  await api.stop();
  process.exitCode = exitCode ?? 0;
});

async function watchServer(onBuilt) {
  const esbuild = await import('esbuild');
  const options = serverBundleOptions(OUT);
  const restart = {
    name: 'restart',
    setup: (build) => build.onEnd(({ errors }) => (errors.length === 0 ? onBuilt() : undefined)),
  };
  const context = await esbuild.context({ ...options, sourcemap: true, plugins: [...options.plugins, restart] });
  await context.watch();
  return context;
}

/** The old process must be gone first, because it holds the data folder's lock. */
function restartable(launch) {
  let child;
  async function stop() {
    if (child?.kill()) await once(child, 'exit');
  }
  async function restart() {
    await stop();
    child = launch();
  }
  return { stop, restart };
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
