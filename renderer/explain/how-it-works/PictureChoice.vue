<script setup lang="ts">
import type { Point } from '@shared/explanation/walk/picture';
import type { Walk } from '@shared/explanation/walk/walk';
import PopoverPanel from '../../common/PopoverPanel.vue';
import { useWalk } from './walk-store';

const { walk, point } = defineProps<{ walk: Walk; point: Point; rowName: string }>();
const state = useWalk();

/** Choosing what another place holds swaps the two. */
function withChoice(held: string[], place: number, event: Event): string[] {
  const { value } = event.target as HTMLSelectElement;
  return held.map((name, at) => (at === place ? value : name === value ? held[place] : name));
}

const columnsShown = () => walk.picture.axes.map(({ name }) => name);

function nextRow(): void {
  const { points } = walk.picture;
  state.row = points[(points.indexOf(point) + 1) % points.length].row;
}
</script>

<template>
  <div>
    <PopoverPanel label="What is shown" align="end" :width="360">
      <p v-if="walk.picture.basis === 'directions'" class="muted">
        Without two number columns, the axes are the two directions in which the rows differ most (principal
        components).
      </p>
      <div class="form">
        <label
          v-for="(name, place) in walk.choices.categories.length > 3 ? walk.picture.categories : []"
          :key="place"
        >
          <span>Category {{ place + 1 }}</span>
          <select
            :value="name"
            @change="state.categories = withChoice(walk.picture.categories, place, $event)"
          >
            <option v-for="choice in walk.choices.categories" :key="choice" :value="choice">
              {{ choice }}
            </option>
          </select>
        </label>
        <label
          v-for="(name, place) in walk.choices.columns.length > 0 ? columnsShown() : []"
          :key="`axis ${place}`"
        >
          <span>{{ place === 0 ? 'Across' : 'Up' }}</span>
          <select :value="name" @change="state.columns = withChoice(columnsShown(), place, $event)">
            <option v-for="choice in walk.choices.columns" :key="choice" :value="choice">{{ choice }}</option>
          </select>
        </label>
      </div>
      <p class="row">
        The sums are for {{ rowName }}.
        <button class="button end" data-repeats @click="nextRow">Another row</button>
      </p>
    </PopoverPanel>
  </div>
</template>
