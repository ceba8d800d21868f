import { suggestBands } from '../table/suggest-bands';
import type { Table } from '../project/table';
import { cutIntoBands } from '../table/bands';
import type { NumberColumn } from '../table/column';
import { typeColumn } from '../table/type-column';
import { countCodes } from '../table/type-codes';
import type { Level } from './column-profile';
import { withoutLeftOut } from './used-rows';

const SUGGESTED_BANDS = 3;

export function previewBands(
  table: Table,
  name: string,
  wanted: number[] | null,
): { cuts: number[]; bands: Level[] } {
  table.require(name);
  const { bands, ...rule } = table.rule(name);
  const corrections = table.project.corrections.get(name);
  const { column } = typeColumn(name, table.sheets, { ...rule, kind: 'number' }, corrections);
  const { values } = withoutLeftOut(table, column as NumberColumn);
  const cuts = [...new Set(wanted ?? bands ?? suggestBands(values, SUGGESTED_BANDS))].sort((a, b) => a - b);
  if (cuts.length === 0) return { cuts, bands: [] };
  const banded = cutIntoBands(values, cuts);
  const counts = countCodes(banded);
  return { cuts, bands: banded.levels.map((level, code) => ({ name: level, rows: counts[code] })) };
}
