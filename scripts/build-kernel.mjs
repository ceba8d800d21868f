/** Compiles shared/kernel/assembly into a module of bytes that every bundler and test runner can import. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const script = fileURLToPath(import.meta.url);
const kernel = join(script, '../../shared/kernel');
const sources = join(kernel, 'assembly');
const output = join(kernel, 'compiled.ts');

const hash = createHash('sha256').update(readFileSync(script));
const names = readdirSync(sources, { recursive: true }).filter((name) => name.endsWith('.ts'));
for (const name of names.sort()) hash.update(readFileSync(join(sources, name)));
const stamp = `// Written by npm run build:kernel from sources ${hash.digest('hex')}\n`;

if (!existsSync(output) || !readFileSync(output, 'utf8').startsWith(stamp)) {
  const { default: asc } = await import('assemblyscript/asc');
  const options = `--outFile kernel.wasm -O3 --noAssert --runtime stub --enable simd,threads --disableWarning 112
    --importMemory --noExportMemory --sharedMemory --initialMemory 1 --maximumMemory 65536`;
  const { error } = await asc.main(['index.ts', '--baseDir', sources, ...options.split(/\s+/)], {
    stderr: process.stderr,
    writeFile: (_name, bytes) =>
      writeFileSync(output, `${stamp}export const compiled = '${Buffer.from(bytes).toString('base64')}';\n`),
  });
  if (error) throw error;
}
