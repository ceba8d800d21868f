<script setup lang="ts">
import type { UnknownLabel } from '@shared/incoming/their-labels';
import { plural, quoted } from '@shared/words/format';
import { useProject } from '../stores/project';
import type { Choosing } from './use-choices';

const { choosing } = defineProps<{ labels: UnknownLabel[]; choosing: Choosing }>();
const project = useProject();

function map(name: string, event: Event): void {
  const others = choosing.choices.categories?.filter(([other]) => other !== name) ?? [];
  choosing.choose({ categories: [...others, [name, (event.target as HTMLSelectElement).value]] });
}
</script>

<template>
  <section class="stack">
    <h3>Labels that are not among your categories</h3>
    <div class="labels">
      <label v-for="{ name, rows, becomes } in labels" :key="name">
        <span class="clip" :title="name">{{ quoted(name) }}</span>
        <select :value="becomes" :aria-label="`${quoted(name)} becomes`" @change="map(name, $event)">
          <option value="">No label</option>
          <option :value="name">A new category</option>
          <optgroup v-if="project.categories.length > 0" label="The same as">
            <option v-for="category in project.categories" :key="category.name" :value="category.name">
              {{ category.name }}
            </option>
          </optgroup>
        </select>
        <span class="muted">{{ plural(rows, 'row') }}</span>
      </label>
    </div>
  </section>
</template>

<style scoped>
.labels {
  display: grid;
  grid-template-columns: fit-content(240px) 200px auto;
  gap: var(--space-half) var(--space-2);
  align-items: center;
  max-height: 132px;
  padding-block: 3px;
  overflow: auto;
}

label {
  display: contents;
}
</style>
