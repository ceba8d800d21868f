/** What a model goes by: all that follows from measuring its effects once. */
import { type Effects, measureEffects } from '../effects/effects';
import { type Interaction, interactionsOf } from '../effects/interactions';
import type { LearnedRows } from '../effects/learned-rows';
import type { Categories } from '../fits/recoding';
import type { Workspace } from '../kernel/workspace';
import type { Model } from '../model/model';
import { sum } from '../sum';
import { rankColumns, type Ranking } from './ranking';

export interface OverviewInput {
  model: Model;
  categories: Categories;
  learned: LearnedRows;
  /** Whether a row's weight is the number of times that it stands. */
  counted: boolean;
}

export interface Overview {
  effects: Effects;
  ranking: Ranking;
  /** Those that matter, strongest first. */
  interactions: Interaction[];
}

export function overviewOf(workspace: Workspace, input: OverviewInput): Overview {
  const { model, categories, learned, counted } = input;
  const measured = measureEffects(workspace, model, learned);
  const observations = counted && learned.weights ? sum(learned.weights) : learned.rows.length;
  return {
    effects: measured.effects,
    ranking: rankColumns(workspace, model, categories, measured),
    interactions: interactionsOf(workspace, model, measured, observations),
  };
}

/** Each combination that matters, as its inputs. The one that matters most comes first among them. */
export function combinedInputs({ effects, ranking, interactions }: Overview) {
  const places = new Map(ranking.columns.map(({ column }, place) => [column, place]));
  const placeOf = (column: string) => places.get(column) ?? places.size;
  return interactions.map(({ effect }) =>
    effects.sets[effect]
      .map((input) => effects.inputs[input])
      .sort((a, b) => placeOf(a.column) - placeOf(b.column)),
  );
}
