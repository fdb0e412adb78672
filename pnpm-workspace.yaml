packages:
  - shared
  - server
  - omr
  - shell
  - mf-*
  - e2e
  - stand-ins
  - native

# One version of each library. The root package.json is the exception: npm must be able to read it.
catalog:
  "@capacitor-community/in-app-review": 8.0.0
  "@capacitor-firebase/messaging": 8.5.2
  "@capacitor/android": 8.6.3
  "@capacitor/app": 8.1.2
  "@capacitor/cli": 8.6.3
  "@capacitor/core": 8.6.3
  "@capacitor/filesystem": 8.1.6
  "@capacitor/ios": 8.6.3
  "@capacitor/share": 8.0.3
  "@capgo/capacitor-social-login": 8.5.15
  "@revenuecat/purchases-capacitor": 13.7.0
  capacitor-native-settings: 8.2.0
  micromark: 4.0.3
  jsonc-parser: 3.3.1
  mediabunny: 1.66.7
  prom-client: 15.1.3
  "@types/aws4": 1.11.6
  aws4: 1.13.2
  "@seriousme/openapi-schema-validator": 2.11.0
  ajv: 8.9.0
  ts-json-schema-generator: 2.10.0
  "@fastify/compress": 9.2.1
  "@axe-core/playwright": ~4.11.0
  "@electric-sql/pglite": 0.6.4
  "@fastify/multipart": 10.1.9
  "@fastify/static": 11.0.0
  "@fastify/websocket": 11.3.8
  "@fontsource-variable/figtree": 5.3.0
  "@fontsource-variable/fraunces": 5.3.2
  "@hyzyla/pdfium": 3.0.1
  "@module-federation/enhanced": 2.9.7
  "@module-federation/inject-external-runtime-core-plugin": 2.9.7
  "@playwright/test": 1.66.1
  "@rspack/cli": 2.3.7
  "@rspack/core": 2.3.7
  "@rspack/dev-server": 2.2.3
  "@rspack/plugin-react-refresh": 2.0.4
  "@types/nodemailer": 8.0.2
  "@types/pg": 8.23.1
  "@types/react": 19.3.4
  "@types/react-dom": ^19.3.0
  "@types/smtp-server": ^3.5.0
  "@types/ws": 8.18.2
  "@xmldom/xmldom": 0.9.12
  abcjs: 6.7.2
  fast-check: ^4.0.0
  fastify: 5.12.10
  fflate: 0.8.4
  libheif-js: 1.23.5
  i18next: 27.2.15
  jose: 6.3.1
  kysely: 0.29.10
  lucide-react: 1.95.0
  midi-file: 1.2.4
  nodemailer: 10.6.7
  onnxruntime-common: 1.31.1
  onnxruntime-node: 1.31.1
  onnxruntime-web: 1.31.1
  opentype.js: 2.0.0
  svg-path-bbox: 2.1.0
  vexflow-fonts: 1.0.6
  "@types/verovio": 5.1.0
  "@types/opentype.js": 1.3.10
  p-limit: ^7.0.0
  pg: 8.23.1
  pg-boss: 12.40.0
  react: 19.3.1
  react-dom: 19.3.1
  react-i18next: 18.0.3
  react-refresh: 0.19.0
  react-router: 7.18.8
  sharp: 0.35.6
  diff: ^8.0.0
  smtp-server: 3.21.7
  soundfont-player: 0.12.0
  tsx: 4.23.16
  verovio: 6.3.0
  ws: 8.23.4
  pitchy: 4.1.0
  stripe: 23.4.0
  "@stripe/stripe-js": 10.2.1
  saxes: 6.0.0
  uqr: 0.1.3
  client-zip: 2.5.1
  qs: 6.17.2
  "@types/qs": 6.15.1
  idb-keyval: 6.3.0
  "@codemirror/view": 6.44.3
  "@codemirror/state": 6.7.6
  "@codemirror/lint": 6.9.8
  "@codemirror/commands": 6.11.2
  fft.js: 4.0.4
  react-markdown: 10.1.0
  yaml: 2.9.1
  zod: 4.6.7
  zustand: 5.1.0
  mime: 4.1.2
  dockerfile-utils: 0.16.3

# No install script is needed: each of these ships its binaries inside a package.
allowBuilds:
  esbuild: false
  onnxruntime-node: false # its script only downloads CUDA files
  protobufjs: false
  sharp: false

# dependency-cruiser needs the compiler's JavaScript API, which TypeScript 7 does not have.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: 6.0.3
