/** Texts to vectors, on ONNX Runtime. Never load this on a worker thread: to end one during a run aborts the process. */
import { Tokenizer } from '@huggingface/tokenizers';
import type { InferenceSession } from 'onnxruntime-node';
import { Problem } from '@shared/problem';
import { readEncoderFiles } from './folder';
import { passagesOf, partsWorthReading } from './passages';

export interface Encoder {
  id: string;
  /** Of any length. Only its direction counts. */
  vectorOf(text: string): Promise<Float64Array>;
}

async function loadRuntime() {
  // Without this the runtime reports to its maker, and leaves a device ID on the disk. It looks once, as it starts.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  try {
    return await import('onnxruntime-node');
  } catch {
    throw new Problem(
      'no-encoder',
      'The part of Pigeonhole that reads meaning does not run on this computer, so texts count by their words alone.',
    );
  }
}

export async function loadEncoder(folder: string, name: string): Promise<Encoder> {
  const { id, modelPath, tokens, firstTokenOnly, ...files } = await readEncoderFiles(folder, name);
  const runtime = await loadRuntime();
  // A short text is too little work to share among threads. Readers run side by side instead.
  const session = await runtime.InferenceSession.create(modelPath, {
    intraOpNumThreads: 1,
    logSeverityLevel: 4,
  });
  const tokenizer = new Tokenizer(files.tokenizer, files.tokenizerConfig);
  const idsOf = (text: string) => tokenizer.encode(text, { add_special_tokens: false }).ids;
  const [bare, marked] = [idsOf('a'), tokenizer.encode('a').ids];
  const opening = marked.slice(0, marked.indexOf(bare[0]));
  const closing = marked.slice(opening.length + bare.length);
  const output = session.outputNames.find((each) => each === 'sentence_embedding') ?? session.outputNames[0];

  /** One passage at a time: a quantised model scales a batch as a whole, so its answers would depend on the others. */
  async function run(ids: number[]): Promise<{ values: Float32Array; size: number }> {
    const valueOf = (input: string) => (id: number) =>
      BigInt(input === 'input_ids' ? id : input === 'attention_mask' ? 1 : 0);
    const feeds: InferenceSession.FeedsType = Object.fromEntries(
      session.inputNames.map((input) => [
        input,
        new runtime.Tensor('int64', BigInt64Array.from(ids, valueOf(input)), [1, ids.length]),
      ]),
    );
    const { data, dims } = (await session.run(feeds, [output]))[output];
    const size = dims[dims.length - 1];
    return { values: (data as Float32Array).subarray(0, firstTokenOnly ? size : undefined), size };
  }

  async function vectorOf(text: string): Promise<Float64Array> {
    const room = tokens - opening.length - closing.length;
    let vector = new Float64Array();
    for (const passage of passagesOf(partsWorthReading(text).flatMap(idsOf), room)) {
      const { values, size } = await run([...opening, ...passage, ...closing]);
      if (vector.length === 0) vector = new Float64Array(size);
      for (let first = 0; first < values.length; first += size)
        for (let at = 0; at < size; at++) vector[at] += values[first + at];
    }
    return vector;
  }

  return { id, vectorOf };
}
