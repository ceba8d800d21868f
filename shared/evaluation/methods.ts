/** What the methods are called, on screen and on the command line. */
import { type Method, methods } from '../model/model';
import type { Training } from '../model/training';

export const methodNames: Record<Method, string> = { multinomial: 'Multinomial', oneVsRest: 'One-vs-rest' };

/** Inside a sentence, after `--method`, and in the command's verdict. */
export const lowerCaseName = (method: Method): string => methodNames[method].toLowerCase();

export const methodsCalled = (name: string): Method[] =>
  methods.filter((method) => lowerCaseName(method) === name);

/** Where no comparison has a say, as in Label's suggestions. Only one-vs-rest can give a row several categories. */
export const preferredFor = ({ several }: Pick<Training, 'several'>): Method =>
  several ? 'oneVsRest' : methods[0];

/** With two categories every method is the same logistic regression. */
export const areOneModel = (classCount: number): boolean => classCount === 2;

export const modelName = (method: Method, classCount: number): string =>
  areOneModel(classCount) ? 'Logistic regression' : methodNames[method];

export const ONLY_ONE_VS_REST =
  'A row can have several categories here, so one-vs-rest is the right method: it answers yes or no for each, where multinomial would have to pick one.';
