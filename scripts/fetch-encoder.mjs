/**
 * Puts the sentence encoder into out/encoder, and this system's ONNX Runtime into out/bin, where its bundled
 * JavaScript looks for it. With --every-system, for the npm package, it puts all systems' there.
 */
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';

const DOWNLOAD_MILLISECONDS = 300_000;

const { name, repository, revision, sha256 } = JSON.parse(
  readFileSync('electron/encoder/pinned.json', 'utf8'),
);
const hub = `${process.env.HF_ENDPOINT ?? 'https://huggingface.co'}/${repository}/resolve/${revision}`;
const cache = join(envPaths('pigeonhole-build', { suffix: '' }).cache, revision);
const supplied = process.env.PIGEONHOLE_ENCODER;

const isPinned = (file, bytes) => createHash('sha256').update(bytes).digest('hex') === sha256[file];

function pinnedIn(folder, file) {
  const bytes = folder && existsSync(join(folder, file)) && readFileSync(join(folder, file));
  return bytes && isPinned(file, bytes) ? bytes : null;
}

function write(folder, file, bytes) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), bytes);
}

async function download(file) {
  const response = await fetch(`${hub}/${file}`, { signal: AbortSignal.timeout(DOWNLOAD_MILLISECONDS) });
  if (!response.ok) throw new Error(`${file}: the server answered ${response.status}`);
  const bytes = Buffer.from(await response.arrayBuffer());
  if (!isPinned(file, bytes)) throw new Error(`${file}: its SHA-256 is not the pinned one`);
  try {
    write(cache, file, bytes);
  } catch {
    // Without a cache the next checkout fetches it again.
  }
  return bytes;
}

/** All files or none, since the app takes a model in that folder for a whole encoder. */
async function placeEncoder() {
  const missing = Object.keys(sha256).filter((file) => !pinnedIn('out/encoder', file));
  const found = [];
  for (const file of missing)
    found.push(pinnedIn(supplied, file) ?? pinnedIn(cache, file) ?? (await download(file)));
  missing.forEach((file, at) => write('out/encoder', file, found[at]));
}

function placeRuntime() {
  const part = process.argv.includes('--every-system') ? '' : `napi-v6/${process.platform}/${process.arch}`;
  const from = join('node_modules/onnxruntime-node/bin', part);
  if (!existsSync(from)) {
    console.warn('ONNX Runtime has no build for this system, so Pigeonhole will go by texts’ words alone.');
    return;
  }
  const isNew = (source, copy) =>
    statSync(source).isDirectory() ||
    statSync(source).size !== statSync(copy, { throwIfNoEntry: false })?.size;
  cpSync(from, join('out/bin', part), { recursive: true, filter: isNew });
}

placeRuntime();
await placeEncoder().catch((fault) =>
  console.warn(
    [
      `The sentence encoder ${name} could not be fetched (${fault.cause?.code ?? fault.message}).`,
      'Pigeonhole will work, but go by texts’ words alone and not by their meaning. To supply it, save',
      ...Object.keys(sha256).map((file) => `  ${hub}/${file} as FOLDER/${file}`),
      'and build again with PIGEONHOLE_ENCODER=FOLDER.',
    ].join('\n'),
  ),
);
