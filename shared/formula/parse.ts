/** From a formula to a tree of what Pigeonhole can work out. @borgar/fx knows Excel's grammar and precedence. */

import { type AstExpression, parse, tokenize } from '@borgar/fx';
import { Problem } from '../problem';
import { listed, plural, quoted } from '../words/format';
import { functions } from './functions';
import { type Operation, operators, signs } from './operators';
import { type Piece, piecesOf } from './pieces';
import { finite } from './value';

export type Expression =
  | { is: 'constant'; value: number | boolean | null }
  /** `piece` is its place among the formula's pieces. */
  | { is: 'text'; text: string; piece: number }
  | { is: 'column'; name: string }
  | { is: 'call'; name: string; operation: Operation; args: Expression[] };

/** Excel nests 64 functions. A long sum is as deep as it has terms. */
const DEEPEST = 500;

const unreadable = (message: string): Problem => new Problem('bad-formula', message);

function checkCall(name: string, { takes: [least, most], isAcrossRow }: Operation, args: Expression[]): void {
  if (isAcrossRow && args.length === 1 && args[0].is === 'column')
    throw unreadable(
      `${name} works along one row, so it needs several columns. For a figure of the whole column, type that figure.`,
    );
  if (args.length >= least && args.length <= most) return;
  const amount = least === most ? '' : args.length < least ? 'at least ' : 'at most ';
  throw unreadable(
    `${name} takes ${amount}${plural(args.length < least ? least : most, 'value')} in its brackets.`,
  );
}

function functionNamed(name: string): Operation {
  const operation = functions.get(name);
  if (operation) return operation;
  const known = listed([...functions.keys()].sort(), Infinity);
  throw unreadable(
    `There is no function ${quoted(name)} here. These work, under their English names: ${known}.`,
  );
}

function expressionOf(node: AstExpression | null, pieces: readonly Piece[], depth: number): Expression {
  if (depth > DEEPEST)
    throw unreadable('The formula has too many steps. Make a column of a part of it first.');
  // An argument that was left out.
  if (node === null) return { is: 'constant', value: null };
  if (node.type === 'Literal' && typeof node.value !== 'string')
    return { is: 'constant', value: typeof node.value === 'number' ? finite(node.value) : node.value };
  if (node.type === 'ReferenceIdentifier' && /^piece_\d+$/.test(node.value)) {
    const piece = Number(node.value.slice('piece_'.length));
    const { is, content } = pieces[piece];
    return is === 'text' ? { is, text: content, piece } : { is: 'column', name: content };
  }
  if (!('arguments' in node)) throw unreadable(HOW_TO_WRITE);
  const args = node.arguments.map((arg) => expressionOf(arg, pieces, depth + 1));
  const name = node.type === 'CallExpression' ? String(node.callee.name).toUpperCase() : node.operator;
  if (name === ':') throw unreadable('A formula takes no range. Name each column, or tick them under Scale.');
  const operation =
    node.type === 'CallExpression' ? functionNamed(name) : (args.length === 1 ? signs : operators).get(name);
  if (!operation) throw unreadable(HOW_TO_WRITE);
  checkCall(name, operation, args);
  return { is: 'call', name, operation, args };
}

const HOW_TO_WRITE =
  'The formula cannot be read. Write it as in Excel, with columns in square brackets and texts in double quotes: IF([age]<18, "minor", "adult").';

function treeOf(code: string, pieces: readonly Piece[]): Expression {
  let node: AstExpression;
  try {
    node = parse(tokenize(code));
  } catch {
    throw unreadable(HOW_TO_WRITE);
  }
  return expressionOf(node, pieces, 0);
}

function checkPairs(code: string): void {
  if (/["“”„]/.test(code)) throw unreadable('A text in the formula has no closing quotation mark.');
  if (/[[\]]/.test(code))
    throw unreadable('A column’s name in the formula lacks one of its square brackets.');
  const open = code.split('(').length - code.split(')').length;
  if (open !== 0)
    throw unreadable(
      `The formula lacks ${plural(Math.abs(open), `${open > 0 ? 'closing' : 'opening'} bracket`)}.`,
    );
}

/**
 * With semicolons between values, a comma between digits is a decimal mark. Without any, it is one only where it
 * cannot part values, as in [dose]*1,5.
 */
export function parseFormula(formula: string): Expression {
  const pieces = piecesOf(formula);
  const code = pieces
    .map(({ is, content }, at) => (is === 'other' ? content : ` piece_${at} `))
    .join('')
    .replace(/\s+(?=\()/g, '')
    .trim();
  checkPairs(code);
  const withPoints = code.replace(/(?<![\d.,])(\d+),(\d+)(?![\d.,])/g, '$1.$2');
  if (code.includes(';')) return treeOf(withPoints.replaceAll(';', ','), pieces);
  try {
    return treeOf(code, pieces);
  } catch (problem) {
    if (withPoints === code || withPoints.includes(',')) throw problem;
    const tree = treeOf(withPoints, pieces);
    const unclear = /(?<![\d.])[1-9]\d{0,2},\d{3}(?!\d)/.exec(code);
    if (!unclear) return tree;
    const [thousands, decimals] = ['', '.'].map((mark) => unclear[0].replace(',', mark));
    throw unreadable(`${unclear[0]} could mean two numbers. Write ${thousands} or ${decimals}.`);
  }
}

/** The texts that a formula sets against a column's values, by = or <> or as the cases of a SWITCH. */
export function comparedTexts(expression: Expression): { column: string; text: string; piece: number }[] {
  if (expression.is !== 'call') return [];
  const { name, args } = expression;
  const [column, ...others] =
    name === 'SWITCH'
      ? args.filter((_, at) => at === 0 || (at % 2 === 1 && at + 1 < args.length))
      : ['=', '<>'].includes(name)
        ? args.slice().sort((a, b) => Number(b.is === 'column') - Number(a.is === 'column'))
        : [];
  const own = others.flatMap((other) =>
    column.is === 'column' && other.is === 'text' && other.text !== ''
      ? { ...other, column: column.name }
      : [],
  );
  return [...own, ...args.flatMap(comparedTexts)];
}
