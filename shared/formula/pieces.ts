/**
 * A formula cut at its texts and its columns. A column's name may hold any character, which Excel's grammar does not
 * allow, so these are taken out before the rest is parsed.
 */

export interface Piece {
  is: 'text' | 'column' | 'other';
  /** A text or a name without its quotes or brackets. */
  content: string;
}

const patterns = [
  /"(?<text>(?:[^"]|"")*)"/,
  // As word processors make them.
  /[“„](?<curly>[^“”]*)[”“]/,
  // Excel's tables write [@age] and [@[net pay]].
  /\[@?\[(?<inner>(?:'[[\]'#@]|[^[\]])*)\]\]/,
  /\[@?(?<name>(?:'[[\]'#@]|[^[\]])*)\]/,
  // A number's exponent and a function's name are no columns.
  /\d[\d.]*(?:e[-+]?\d+)?|[\p{L}_][\p{L}\p{M}\d_.]*(?=\s*\()|(?:true|false)(?![\p{L}\d_.])/u,
  /(?<bare>[\p{L}_][\p{L}\p{M}\d_.]*)/u,
  /./,
];
const piecePattern = new RegExp(patterns.map(({ source }) => source).join('|'), 'gisu');

export function piecesOf(formula: string): Piece[] {
  return Array.from(formula.matchAll(piecePattern), ({ 0: whole, groups = {} }): Piece => {
    const { text, curly, inner, name, bare } = groups as Partial<Record<string, string>>;
    const [said, column] = [text?.replaceAll('""', '"') ?? curly, inner ?? name ?? bare];
    if (said !== undefined) return { is: 'text', content: said };
    if (column !== undefined) return { is: 'column', content: column.replace(/'([[\]'#@])/g, '$1') };
    return { is: 'other', content: whole };
  });
}

/** As in Excel, an apostrophe takes away a bracket's meaning. One that stands before a letter needs none. */
export const reference = (name: string): string => `[${name.replace(/[[\]]|^@|'(?=[[\]'#@]|$)/g, "'$&")}]`;

export const literal = (text: string): string => `"${text.replaceAll('"', '""')}"`;

export const joined = (pieces: readonly Piece[]): string =>
  pieces
    .map(({ is, content }) =>
      is === 'text' ? literal(content) : is === 'column' ? reference(content) : content,
    )
    .join('');

export const withColumnNames = (formula: string, nameAfter: (name: string) => string): string =>
  joined(
    piecesOf(formula).map((piece) =>
      piece.is === 'column' ? { ...piece, content: nameAfter(piece.content) } : piece,
    ),
  );
