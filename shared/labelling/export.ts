/** The sheet with its labels and how each came about. It needs no model. */
import { type Block, type Content, contentOf, textCells } from '../export/content';
import { labelExportNames } from '../export/names';
import type { Table } from '../project/table';
import { BLANK } from '../table/column';
import { marks, origins, originWords } from '../project/schemas/labels';
import { labelColumn } from '../project/label-setup';

/** Code 0 is an empty cell, and the others count from 1 through `names`. */
function codesOf<Name>(
  names: readonly Name[],
  facts: ReadonlyMap<number, Name> | undefined,
  codes: Uint8Array,
) {
  facts?.forEach((fact, row) => (codes[row] = 1 + names.indexOf(fact)));
  return codes;
}

export function labelsContent(table: Table): Content {
  const { name, codes, levels } = labelColumn(table);
  const imported = new Uint8Array(table.rowCount).fill(1 + origins.indexOf('imported'));
  const originCodes = codesOf(origins, table.project.origins.get(name), imported).map((code, row) =>
    codes[row] === BLANK ? 0 : code,
  );
  const markCodes = codesOf(marks, table.project.marks.get(name), new Uint8Array(table.rowCount));
  const content = contentOf(table, {
    names: labelExportNames,
    cells: (start, end) => [
      textCells(originCodes.subarray(start, end), ['', ...origins.map((origin) => originWords[origin])]),
      textCells(markCodes.subarray(start, end), ['', ...marks]),
    ],
  });

  /** Labels stand under their present names, not as the file spelt them before a rename or a merge. */
  function* withLabels(): Generator<Block> {
    let start = 0;
    for (const block of content.blocks) {
      const shifted = codes.subarray(start, (start += block.rows)).map((code) => code + 1);
      block.columns[table.names.indexOf(name)] = textCells(shifted, ['', ...levels]);
      yield block;
    }
  }
  return { ...content, blocks: withLabels() };
}
