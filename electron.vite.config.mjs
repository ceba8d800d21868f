import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { alias } from './aliases.mjs';

const workers = readdirSync('electron', { recursive: true })
  .filter((path) => path.endsWith('.worker.ts'))
  .map((path) => [basename(path, '.ts'), join('electron', path)]);

/** CommonJS with its dependencies inside, all in one folder so that `__dirname` finds every worker. */
const nodeBundle = (outDir, input) => ({
  resolve: { alias },
  build: {
    outDir,
    target: 'node18',
    externalizeDeps: false,
    rolldownOptions: {
      input,
      output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});

const main = nodeBundle('out/node', {
  cli: 'electron/cli/main.ts',
  ...Object.fromEntries(workers),
});

export default defineConfig({ main });
