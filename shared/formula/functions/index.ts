import { dateFunctions } from './dates';
import { logicFunctions } from './logic';
import { numberFunctions } from './numbers';
import { textFunctions } from './texts';
import type { Operation } from '../operators';

/** By Excel's names. A formula can call nothing else. */
export const functions: ReadonlyMap<string, Operation> = new Map(
  Object.entries({ ...logicFunctions, ...numberFunctions, ...textFunctions, ...dateFunctions }),
);
