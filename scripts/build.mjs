import { build } from './lib/build.mjs';
import { refuseGlobalGitInstall } from './lib/global-git-install.mjs';
import { main } from './lib/run.mjs';

await main(async () => {
  // npm runs `prepare` to pack the package or install it from git. pnpm runs it after every install, for nothing.
  const { npm_lifecycle_event: event, npm_config_user_agent: agent = '' } = process.env;
  if (event === 'prepare' && agent.startsWith('pnpm')) return;
  refuseGlobalGitInstall();
  await build();
});
