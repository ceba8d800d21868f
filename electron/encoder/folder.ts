/** An encoder is a folder as sentence-transformers or Transformers.js publish one, with its model in ONNX. */
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { EncoderName } from '@shared/meaning/meanings';
import { encoderFiles } from '@shared/messages/meaning';
import { Problem } from '@shared/problem';
import { quoted } from '@shared/words/format';
import pinned from './pinned.json';

/** What the built-in encoder was trained on. It serves any that does not state its own. */
const USUAL_TOKENS = 256;

export interface EncoderFiles {
  id: string;
  modelPath: string;
  tokenizer: object;
  tokenizerConfig: object;
  /** The most that the model reads at once. */
  tokens: number;
  /** Whether a text's vector is its first token's, and not the mean of them all. */
  firstTokenOnly: boolean;
}

/** Everything that moves a vector is in it. */
const idOf = (model: string, tokenizer: string, tokens: number, firstTokenOnly: boolean): string =>
  [model.slice(0, 16), tokenizer.slice(0, 16), tokens, firstTokenOnly ? 'first' : 'mean'].join('-');

export const builtInEncoder: EncoderName = {
  id: idOf(pinned.sha256['onnx/model_quantized.onnx'], pinned.sha256['tokenizer.json'], USUAL_TOKENS, false),
  name: pinned.name,
};

/** This source file and its bundle both stand two folders below package.json. The runtime cannot see into an archive. */
const builtInFolder = join(__dirname, '..', '..', 'out', 'encoder').replace(
  /app\.asar(?=[\\/]out[\\/]encoder$)/,
  '$&.unpacked',
);

const modelIn = (folder: string) => encoderFiles.models.map((name) => join(folder, name)).find(existsSync);

/** Null where the build could not fetch it. */
export const findBuiltIn = (): string | null => (modelIn(builtInFolder) ? builtInFolder : null);

export function modelBytes(folder: string): number {
  const path = modelIn(folder);
  return path ? statSync(path).size : 0;
}

async function sha256(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of createReadStream(path)) hash.update(piece);
  return hash.digest('hex');
}

export async function readEncoderFiles(folder: string, name: string): Promise<EncoderFiles> {
  const modelPath = modelIn(folder);
  const tokenizerPath = join(folder, encoderFiles.tokenizer);
  if (!modelPath || !existsSync(tokenizerPath))
    throw new Problem(
      'not-an-encoder',
      `The folder ${quoted(name)} holds no encoder. It needs a tokenizer.json, and a model.onnx or model_quantized.onnx beside that or in a folder called onnx.`,
    );
  const settings = (path: (typeof encoderFiles.settings)[number]) =>
    existsSync(join(folder, path)) ? JSON.parse(readFileSync(join(folder, path), 'utf8')) : {};
  const tokenizerConfig = settings('tokenizer_config.json');
  const tokens: number =
    settings('sentence_bert_config.json').max_seq_length ??
    Math.min(USUAL_TOKENS, tokenizerConfig.model_max_length ?? Infinity);
  const firstTokenOnly = settings('1_Pooling/config.json').pooling_mode_cls_token === true;
  return {
    id: idOf(await sha256(modelPath), await sha256(tokenizerPath), tokens, firstTokenOnly),
    modelPath,
    tokenizer: JSON.parse(readFileSync(tokenizerPath, 'utf8')),
    tokenizerConfig,
    tokens,
    firstTokenOnly,
  };
}
