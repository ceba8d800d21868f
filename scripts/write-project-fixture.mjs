/** Writes the committed project of the present format version. A released version's file is never written again. */
import { createServer } from 'vite';
import { alias } from '../aliases.mjs';

const loader = await createServer({
  resolve: { alias },
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, watch: null, ws: false },
});
try {
  const { FORMAT_VERSION } = await loader.ssrLoadModule('/electron/engine/files/record.ts');
  const { writeEveryFeature } = await loader.ssrLoadModule('/test/engine/format/every-feature.ts');
  const path = `test/fixtures/version-${FORMAT_VERSION}.pigeonhole`;
  await writeEveryFeature(path);
  console.log(`Wrote ${path}`);
} finally {
  await loader.close();
}
