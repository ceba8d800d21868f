import { existsSync } from 'node:fs';
import { findBuiltIn } from '../../electron/encoder/folder';

/**
 * False where the build could not fetch the encoder, or ONNX Runtime has no build for this system. The build says so,
 * and the tests of meaning are skipped. `.ci/run` fails on any skip.
 */
export const hasEncoder =
  findBuiltIn() !== null && existsSync(`out/bin/napi-v6/${process.platform}/${process.arch}`);
