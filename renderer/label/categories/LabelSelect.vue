<script setup lang="ts">
import { computed } from 'vue';
import { NONE_OF_THESE } from '@shared/table/picks';
import { useProject } from '../../stores/project';
import CategorySelect from './CategorySelect.vue';

/** A label to give: one category, and a further choice after each where a row can have several. */
defineProps<{ label: string; autofocus?: boolean }>();
const cell = defineModel<string | null>({ required: true });
const project = useProject();

const places = computed((): (string | null)[] => {
  const chosen = cell.value === null ? [] : project.categoriesIn(cell.value);
  const takesMore =
    project.separator && cell.value !== NONE_OF_THESE && chosen.length < project.ownCategories.length;
  return chosen.length === 0 || takesMore ? [...chosen, null] : chosen;
});

/** The categories stay in the order in which they were chosen. The engine spells the label. */
function choose(place: number, name: string | null): void {
  const chosen = places.value.map((held, at) => (at === place ? name : held)).filter((one) => one !== null);
  cell.value = name === NONE_OF_THESE ? name : [...new Set(chosen)].join(`${project.separator} `) || null;
}
</script>

<template>
  <span class="row wrap">
    <CategorySelect
      v-for="(name, at) in places"
      :key="at"
      :model-value="name"
      :aria-label="at === 0 ? label : `${label}, category ${at + 1}`"
      :prompt="at === 0 ? 'Choose a category' : 'and…'"
      :autofocus="autofocus && at === 0"
      @update:model-value="choose(at, $event)"
    />
  </span>
</template>
