import { bandsAfter } from '../project/edits/bands';
import type { Table } from '../project/table';
import { cutIntoBands, risingCuts } from '../table/bands';
import type { NumberColumn } from '../table/column';
import { suggestBands } from '../table/suggest-bands';
import { countCodes } from '../table/type-codes';
import { typeColumn } from '../table/type-column';
import type { NumberStyle } from '../table/typed-numbers';
import type { Level } from './column-profile';
import { withoutLeftOut } from './used-rows';

const SUGGESTED_BANDS = 3;

export interface BandsPreview {
  cuts: number[];
  bands: Level[];
  style: NumberStyle;
}

export function previewBands(table: Table, name: string, wanted: number[] | null): BandsPreview {
  table.require(name);
  const { bands, ...rule } = table.rule(name);
  const corrections = table.project.corrections.get(name);
  const { column } = typeColumn(name, table.sheetsOf(name), { ...rule, kind: 'number' }, corrections);
  const { values } = withoutLeftOut(table, column as NumberColumn);
  const style = table.numberStyle(name);
  const cuts = risingCuts(wanted ?? bands ?? suggestBands(values, SUGGESTED_BANDS));
  if (cuts.length === 0) return { cuts, bands: [], style };
  const counts = countCodes(cutIntoBands(values, cuts));
  const named = bandsAfter(table, name, cuts).map((band, at) => ({ name: band.name, rows: counts[at] }));
  return { cuts, bands: named, style };
}
