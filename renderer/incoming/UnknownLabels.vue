<script setup lang="ts">
import { computed } from 'vue';
import type { UnknownLabel } from '@shared/incoming/their-labels';
import { SEPARATORS, splitPicks } from '@shared/table/picks';
import { spellingKey } from '@shared/table/spellings';
import { plural, quoted } from '@shared/words/format';
import { useAct } from '../engine/use-act';
import { useProject } from '../stores/project';
import type { Choosing } from './use-choices';

const { labels, choosing } = defineProps<{ labels: UnknownLabel[]; choosing: Choosing }>();
const project = useProject();
const act = useAct();

/** An unknown label that is two of the categories with a sign between them. */
const double = computed(() => {
  const known = new Set(project.categories.map(({ name }) => spellingKey(name)));
  for (const { name } of project.separator ? [] : labels)
    for (const sign of SEPARATORS) {
      const parts = splitPicks(name, sign);
      if (parts.length > 1 && parts.every((part) => known.has(spellingKey(part)))) return name;
    }
  return null;
});

function map(name: string, event: Event): void {
  const others = choosing.choices.categories?.filter(([other]) => other !== name) ?? [];
  choosing.choose({ categories: [...others, [name, (event.target as HTMLSelectElement).value]] });
}
</script>

<template>
  <section class="stack">
    <h3>Labels that are not among your categories</h3>
    <p v-if="double && project.open?.target">
      {{ quoted(double) }} names several of your categories.
      <button
        class="link"
        @click="act('data.allowSeveral', { column: project.open.target.name, several: true })"
      >
        Let a row have several
      </button>
    </p>
    <div class="labels">
      <label v-for="{ name, rows, becomes } in labels" :key="name">
        <span class="clip" :title="name">{{ quoted(name) }}</span>
        <select :value="becomes" :aria-label="`${quoted(name)} becomes`" @change="map(name, $event)">
          <option value="">{{ project.separator ? 'No category' : 'No label' }}</option>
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
