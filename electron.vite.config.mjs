import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { alias } from './aliases.mjs';
import { compileHelpPages, helpPage } from './scripts/compile-help-pages.mjs';

const workers = readdirSync('electron', { recursive: true })
  .filter((path) => path.endsWith('.worker.ts'))
  .map((path) => [basename(path, '.ts'), join('electron', path)]);

/** Lists the packages inside each bundle, for scripts/write-notices.mjs. */
const license = { fileName: 'licenses.json' };

/** CommonJS with its dependencies inside, all in one folder so that `__dirname` finds every worker. */
const nodeBundle = (outDir, input) => ({
  resolve: { alias },
  build: {
    outDir,
    target: 'node18',
    externalizeDeps: false,
    license,
    rolldownOptions: {
      input,
      output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});

const main = nodeBundle('out/node', {
  main: 'electron/main/main.ts',
  cli: 'electron/cli/main.ts',
  ...Object.fromEntries(workers),
});

const bench = nodeBundle('out/bench', { bench: 'bench/main.ts', ...Object.fromEntries(workers) });

const preload = nodeBundle('out/preload', { preload: 'electron/preload/preload.ts' });

const renderer = {
  root: 'renderer',
  resolve: { alias },
  plugins: [compileHelpPages(), vue({ include: [/\.vue$/, helpPage] })],
  build: {
    outDir: 'out/renderer',
    target: 'chrome114',
    minify: true,
    license,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { input: resolve('renderer/index.html') },
  },
};

export default defineConfig(({ command, mode }) => {
  if (command === 'serve') {
    // The `electron` package fetches its runtime on first use, which electron-vite does not set off.
    process.env.ELECTRON_EXEC_PATH ??= createRequire(import.meta.url)('electron');
    if (process.getuid?.() === 0) process.env.NO_SANDBOX = '1';
  }
  if (mode === 'bench') return { main: bench };
  return mode === 'node' ? { main } : { main, preload, renderer };
});
