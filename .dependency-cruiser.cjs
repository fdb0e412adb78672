/** The folders of `shared`, each of which may import only those before it. */
const SHARED = [
  'theory',
  'score',
  'abc-reader',
  'musicxml-reader',
  'contract',
  'api',
  'i18n',
  'ui',
  'audio',
  'notation',
  'runtime',
  'offline',
];
const PURE = SHARED.slice(0, SHARED.indexOf('api') + 1);

const shared = (folders) => `^shared/src/(${folders.join('|')})/`;
const WORKSPACE = '^(shared|server|omr|shell|mf-[^/]+|e2e|scripts|native)/';
const TESTS = '\\.(test|spec)\\.\\w+$|/(testing|regression)/|^stand-ins/';

/** Of the workspace's own code, `from` may import only `allowed`. */
function only(name, from, allowed) {
  return { name, severity: 'error', from, to: { path: WORKSPACE, pathNot: allowed } };
}

module.exports = {
  forbidden: [
    only('shell', { path: '^shell/src/' }, ['^shell/', shared(['contract', 'i18n', 'ui', 'runtime', 'offline'])]),
    only('service-worker', { path: '^shell/worker/' }, [
      '^shell/worker/',
      '^shell/src/routing/table\\.ts$',
      shared(['contract']),
    ]),
    only('remote', { path: '^(mf-[^/]+)/' }, ['^$1/', '^shared/']),
    only('remote-feature', { path: '^(mf-[^/]+)/src/features/([^/]+)/' }, [
      '^$1/src/features/$2/',
      '^$1/src/(common|locales)/',
      '^shared/',
    ]),
    only('remote-common', { path: '^(mf-[^/]+)/src/common/' }, ['^$1/src/common/', '^shared/']),

    only('server', { path: '^server/', pathNot: '^server/src/(cli|features/sheets/(scan|page)-process)\\.ts$' }, [
      '^server/',
      shared(PURE),
    ]),
    only('scan-entry-points', { path: '^server/' }, ['^server/', shared(PURE), '^omr/src/(index|cli)\\.ts$']),
    only('server-feature', { path: '^server/src/features/([^/]+)/', pathNot: TESTS }, [
      '^server/src/(features/$1/|features/[^/]+/index\\.ts$|platform/)',
      '^(shared|omr)/',
    ]),
    only('server-platform', { path: '^server/src/platform/', pathNot: TESTS }, [
      '^server/(src/platform/|src/config\\.ts$|migrations/)',
      '^shared/',
    ]),

    only('omr', { path: '^omr/src/', pathNot: TESTS }, ['^omr/src/', shared(['theory', 'score', 'contract'])]),
    only('omr-tools', { path: '^omr/' }, ['^omr/', shared(PURE)]),
    only('native', { path: '^native/' }, ['^native/', shared(['contract'])]),
    only('e2e', { path: '^e2e/' }, ['^e2e/', '^native/src/testing/', shared(PURE), '^shell/src/routing/table\\.ts$']),

    ...SHARED.map((folder, index) =>
      only(`shared-${folder}`, { path: shared([folder]) }, shared(SHARED.slice(0, index + 1))),
    ),
    {
      name: 'shared-folders-are-listed',
      severity: 'error',
      from: {},
      to: { path: '^shared/src/', pathNot: shared(SHARED) },
    },
    {
      name: 'packages-meet-by-name',
      comment: 'Federation matches the import string: a relative path to `runtime` silently makes a second session.',
      severity: 'error',
      from: { path: '^([^/]+)/' },
      to: { path: WORKSPACE, pathNot: '^$1/', dependencyTypes: ['local'] },
    },
    {
      name: 'abcjs-stays-in-its-folders',
      severity: 'error',
      from: { pathNot: [shared(['abc-reader', 'notation']), TESTS] },
      to: { path: 'node_modules/abcjs/' },
    },
    {
      name: 'no-test-code-in-the-product',
      severity: 'error',
      from: { path: '^[^/]+/src/', pathNot: TESTS },
      to: { path: TESTS, pathNot: 'node_modules' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^[^/]+/(dist|tools|public/sounds|test-results|playwright-report)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
    skipAnalysisNotInRules: true,
  },
};
