/** Writes the committed project of the present format version. A released version's file is never written again. */
import { existsSync } from 'node:fs';
import { createServer } from 'vite';
import { alias } from '../aliases.mjs';

const loader = await createServer({
  resolve: { alias },
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, watch: null, ws: false },
});
try {
  const { FORMAT_VERSION } = await loader.ssrLoadModule('/shared/project/format/migrations/index.ts');
  const { writeEveryFeature } = await loader.ssrLoadModule('/test/engine/format/every-feature.ts');
  const path = `test/fixtures/version-${FORMAT_VERSION}.pigeonhole`;
  if (existsSync(path)) {
    console.error(`${path} exists. If that version is not released yet, delete the file first.`);
    process.exitCode = 1;
  } else {
    await writeEveryFeature(path);
    console.log(`Wrote ${path}`);
  }
} finally {
  await loader.close();
}
