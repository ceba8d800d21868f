import { TestRunner } from 'vitest';
import { hasEncoder } from './has-encoder';

export function skipWithoutEncoder() {
  TestRunner.getCurrentTest()!.context.skip(!hasEncoder, 'This build has no encoder.');
}
