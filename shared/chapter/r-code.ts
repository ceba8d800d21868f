/** R code that reproduces a study's estimates, and the rows that it reads. */
import Papa from 'papaparse';
import { guarded } from '../export/formulas';
import { daysIn } from '../study/design/units';
import { termOf } from '../study/print/lines';
import type { StudyResult, TableTerm } from '../study/result';
import { columnNamed, type StudyInput, studyOf } from '../study/study';
import { categoriesIn } from '../table/picks';
import { R_DATA_FILE } from './data-file';

/** R's reserved words, and the names that the code itself uses. */
const TAKEN =
  'if else repeat while function for in next break TRUE FALSE NULL Inf NaN NA outcome weight group'.split(
    ' ',
  );

/** A column of the data file. `pick` is the one answer that it stands for. */
interface Variable {
  name: string;
  term: TableTerm;
  pick: string | null;
}

/** Names are made of plain letters, so nothing that a sheet says can become code. */
function variablesOf({ columns, coefficients }: StudyResult): Variable[] {
  const taken = new Set(TAKEN);
  function nameFor(text: string): string {
    const plain = text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replace(/[^A-Za-z0-9]+/g, '_')
      .replace(/^_|_$/g, '')
      .slice(0, 30);
    const stem = /^[A-Za-z]/.test(plain) && !plain.startsWith('NA_') ? plain : `x${plain}`;
    let name = stem;
    for (let copy = 2; taken.has(name); copy++) name = `${stem}_${copy}`;
    taken.add(name);
    return name;
  }
  return columns.flatMap((term): Variable[] => {
    if (term.kind === 'curve' || term.kind === 'interaction') return [];
    if (term.kind !== 'picks') return [{ name: nameFor(term.name), term, pick: null }];
    const picks = new Set(
      coefficients.flatMap(({ column, level }) => (column === term.name ? (level ?? []) : [])),
    );
    return [...picks].map((pick) => ({ name: nameFor(`${term.name} ${pick}`), term, pick }));
  });
}

/** As the file holds it: on one line, and safe to open in a spreadsheet. */
const cellText = (text: string) => guarded(text.replace(/\r\n?|\n/g, '↵'));

/** JSON's escapes are R's too. */
const inQuotes = (text: string) => JSON.stringify(text);

/** The rows of the model, with numbers in their plainest form. A date is its days since 1970. */
export function rData(result: StudyResult, input: StudyInput): string {
  const study = studyOf(input);
  const { response, rows, weights, groups } = study;
  const variables = variablesOf(result);
  const readers = variables.map(({ term, pick }) => {
    const column = columnNamed(study, term.name);
    if (column.kind !== 'category') return (row: number) => column.values[row];
    const cells = column.levels.map((level) =>
      pick === null ? cellText(level) : Number(categoriesIn(column, level).includes(pick)),
    );
    return (row: number) => cells[column.codes[row]];
  });
  const outcomes = response.levels.map(cellText);
  const data = Array.from(rows, (row, at) => [
    outcomes[response.codes[at]],
    ...readers.map((read) => read(row)),
    weights[at],
    ...(groups ? [groups.codes[at] + 1] : []),
  ]);
  const fields = ['outcome', ...variables.map(({ name }) => name), 'weight', ...(groups ? ['group'] : [])];
  return `${Papa.unparse({ fields, data }, { newline: '\n' })}\n`;
}

function preparation(study: StudyResult, variables: Variable[]): string[] {
  const factor = (name: string, levels: string[], first: string | null) => {
    const order = first === null ? levels : [first, ...levels.filter((level) => level !== first)];
    return `rows$${name} <- factor(rows$${name}, c(${order.map((level) => inQuotes(cellText(level))).join(', ')}))`;
  };
  const numbers = variables.filter(({ term }) => term.kind !== 'category').map(({ name }) => name);
  return [
    `rows <- read.csv("${R_DATA_FILE}", colClasses = "character",\n  na.strings = "", encoding = "UTF-8")`,
    `for (name in c(${[...numbers, 'weight'].map(inQuotes).join(', ')})) rows[[name]] <- as.numeric(rows[[name]])`,
    `# The outcome is ${inQuotes(study.target)}.`,
    factor('outcome', study.classes, study.reference),
    ...variables.flatMap(({ name, term, pick }) => [
      ...(name === term.name
        ? []
        : [`# ${name} is ${inQuotes(pick === null ? term.name : `${term.name}: ${pick}`)}.`]),
      ...(term.kind === 'category' ? [factor(name, term.levels, term.baseline)] : []),
      ...(term.kind === 'date'
        ? [`rows$${name} <- (rows$${name} - ${term.firstDay}) / ${daysIn[term.unit]} # in ${term.unit}s`]
        : []),
    ]),
  ];
}

const BEND = `# What a natural cubic spline adds to the straight line, in Harrell's basis.
bend <- function(x, knots) {
  k <- length(knots)
  cube <- function(j) pmax(x - knots[j], 0)^3
  sapply(seq_len(k - 2), function(j) {
    share <- (knots[k] - knots[j]) / (knots[k] - knots[k - 1])
    (cube(j) - share * cube(k - 1) + (share - 1) * cube(k)) / (knots[k] - knots[1])^2
  })
}`;

function fitCall({ ordered, classes }: StudyResult, isFirth: boolean): string {
  if (ordered) return 'ordinal::clm(formula, data = rows, weights = weight)';
  const firth = 'type = "AS_mean", epsilon = 1e-10, maxit = 1000';
  if (classes.length > 2)
    return isFirth
      ? `brglm2::brmultinom(formula, rows, weights = weight, ${firth})`
      : 'nnet::multinom(formula, rows, weights = weight, Hess = TRUE, trace = FALSE,\n    reltol = 1e-16, maxit = 5000, MaxNWts = 5000)';
  return `glm(formula, binomial, rows, weights = weight, ${isFirth ? `method = brglm2::brglmFit,\n    ${firth}` : 'epsilon = 1e-14'})`;
}

function covarianceCode(study: StudyResult): string {
  if (!study.group && study.weighting !== 'survey') return 'covariance <- vcov';
  if (study.method === 'firth')
    return '# These standard errors take no account of survey weights or groups, unlike those in the tables.\ncovariance <- vcov';
  const scores =
    study.ordered || study.classes.length === 2
      ? 'scores <- sandwich::estfun(model)'
      : 'x <- model.matrix(formula(model), rows)\n  scores <- do.call(cbind, lapply(seq(2, nlevels(rows$outcome)), function(k) {\n    rows$weight * residuals(model)[, k] * x\n  }))';
  return `covariance <- function(model) {
  ${scores}
  sums <- ${study.group ? 'rowsum(scores, rows$group)' : 'scores'}
  vcov(model) %*% crossprod(sums) %*% vcov(model) * nrow(sums) / (nrow(sums) - 1)
}`;
}

const ESTIMATES = `estimates <- function(model) {
  variances <- diag(covariance(model))
  b <- c(t(coef(model)))
  b <- b[!is.na(b)]
  data.frame(B = b, SE = sqrt(variances[!is.na(variances)]), OR = exp(b))
}`;

export function rCode(study: StudyResult): string {
  const variables = variablesOf(study);
  const namesOf = (column: string) =>
    variables.filter(({ term }) => term.name === column).map(({ name }) => name);
  /** A column with its curve, or an interaction. */
  function termsOf(name: string): string[] {
    const term = termOf(study, name);
    if (term?.kind === 'interaction') return [term.columns.flatMap(namesOf).join(':')];
    const curves = study.columns.flatMap((curve) => {
      if (curve.kind !== 'curve' || curve.column !== name) return [];
      const knots = curve.knots.map((knot) =>
        term?.kind === 'date' ? (knot - term.firstDay) / daysIn[term.unit] : knot,
      );
      return `bend(${namesOf(name)}, c(${knots.map((knot) => Number(knot.toPrecision(14))).join(', ')}))`;
    });
    return [...namesOf(name), ...curves];
  }
  const call = (names: string[], method: string) =>
    `${method === 'firth' ? 'firth' : 'fit'}(outcome ~ ${names.flatMap(termsOf).join(' + ') || '1'})`;
  const { blocks } = study;
  const upTo = (block: number) => blocks.slice(0, block + 1).flatMap(({ columns }) => columns);
  const crude =
    study.description.columns.length > 1
      ? study.crude.filter(({ column }) => namesOf(column ?? '').length > 0)
      : [];
  const crudeCalls = new Set(crude.map(({ column, method }) => `estimates(${call([column ?? ''], method)})`));
  const methods = new Set([study, ...blocks, ...crude].map(({ method }) => method));
  const hasRatioTests = blocks.every(({ kind }) => kind === 'likelihood-ratio');
  const earlier = blocks
    .slice(0, -1)
    .map((block, at) => `block_${at + 1} <- ${call(upTo(at), block.method)}`);
  const blockNames = earlier.map((_, at) => `block_${at + 1}`);

  return `${[
    preparation(study, variables).join('\n'),
    ...(study.columns.some(({ kind }) => kind === 'curve') ? [BEND] : []),
    ...[...methods].map(
      (method) =>
        `${method === 'firth' ? 'firth' : 'fit'} <- function(formula) {\n  ${fitCall(study, method === 'firth')}\n}`,
    ),
    covarianceCode(study),
    ESTIMATES,
    `# The whole model\nmodel <- ${call(upTo(blocks.length), study.method)}\nestimates(model)`,
    ...(crudeCalls.size > 0 ? [['# Crude odds ratios', ...crudeCalls].join('\n')] : []),
    ...(earlier.length > 0
      ? [
          [
            '# Blocks',
            ...earlier,
            ...blockNames.map((name) => `estimates(${name})`),
            ...(hasRatioTests
              ? [
                  `chi_squares <- 2 * diff(sapply(list(${call([], study.method)}, ${blockNames.join(', ')}, model), logLik))`,
                  'chi_squares',
                ]
              : []),
          ].join('\n'),
        ]
      : []),
  ].join('\n\n')}\n`;
}
