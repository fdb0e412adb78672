// Runs in the browser, in development only, before React. A remote's React Refresh starts late and looks for
// React in this hook's `renderers`, which only the DevTools extension fills. Without it a remote's edits never show.
interface DevtoolsHook {
  renderers: Map<number, unknown>;
  inject: (renderer: unknown) => number;
}

declare const __REACT_DEVTOOLS_GLOBAL_HOOK__: DevtoolsHook;

const hook = __REACT_DEVTOOLS_GLOBAL_HOOK__;
const inject = hook.inject.bind(hook);

hook.inject = (renderer) => {
  const id = inject(renderer);
  hook.renderers.set(id, renderer);
  return id;
};
