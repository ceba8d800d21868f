<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Tally, Totals } from '@shared/prediction/final-categories';
import { count } from '@shared/words/format';
import CategoryName from '../common/CategoryName.vue';
import HintTip from '../common/HintTip.vue';
import { useProject } from '../stores/project';

/** The totals per category. Choosing one narrows the list of rows to it. */
const { totals } = defineProps<{ totals: Totals }>();
const chosen = defineModel<string | null>({ required: true });
const project = useProject();

const decided = ({ person, model }: Tally) => person + model;
const figures = computed(() =>
  [
    {
      title: 'Labelled',
      rowsOf: (tally: Tally) => tally.person,
      isShown: totals.person > 0 && totals.model > 0,
    },
    {
      title: 'Filled in',
      rowsOf: (tally: Tally) => tally.model,
      isShown: totals.person > 0 && totals.model > 0,
    },
    { title: 'Total', rowsOf: decided, isShown: true },
    { title: 'To check', rowsOf: (tally: Tally) => tally.needsChecking, isShown: totals.needsChecking > 0 },
  ].filter(({ isShown }) => isShown),
);
const FITTING_ROWS = 4;
const showsAll = ref(false);
const most = computed(() => Math.max(1, ...totals.categories.map(decided)));
</script>

<template>
  <section class="card stack" aria-label="Totals">
    <div class="row">
      <h2>Totals</h2>
      <HintTip
        about="the totals"
        text="Rows by their final category. A row that is still to check is not in the total, and stands beside the category that the model leans to."
      />
      <button
        v-if="totals.categories.length > FITTING_ROWS"
        class="link small end"
        @click="showsAll = !showsAll"
      >
        {{ showsAll ? 'Show fewer' : `Show all ${count(totals.categories.length)}` }}
      </button>
    </div>
    <div :class="{ scroller: !showsAll && totals.categories.length > FITTING_ROWS }">
      <table class="table">
        <thead>
          <tr>
            <th class="name">Category</th>
            <th v-for="{ title } in figures" :key="title" class="number">{{ title }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="line in totals.categories" :key="line.name" :class="{ chosen: chosen === line.name }">
            <th scope="row" class="name">
              <button
                :aria-pressed="chosen === line.name"
                @click="chosen = chosen === line.name ? null : line.name"
              >
                <CategoryName :name="line.name" />
                <span
                  class="bar"
                  :style="{
                    width: `${(100 * decided(line)) / most}%`,
                    background: project.colourOf(line.name),
                  }"
                />
              </button>
            </th>
            <td
              v-for="{ title, rowsOf } in figures"
              :key="title"
              class="number"
              :class="{ muted: rowsOf !== decided }"
            >
              {{ count(rowsOf(line)) }}
            </td>
          </tr>
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">All</th>
            <td v-for="{ title, rowsOf } in figures" :key="title" class="number">
              {{ count(rowsOf(totals)) }}
            </td>
          </tr>
        </tfoot>
      </table>
    </div>
  </section>
</template>

<style scoped>
/* As tall as the card beside it leaves room for. */
.scroller {
  flex: 1 0 208px;
  min-height: 0;
  overflow: auto;
}

.scroller :is(thead, tfoot) {
  position: sticky;
  background: var(--surface);
  inset-block: -1px;
}

tfoot {
  box-shadow: 0 -1px var(--line);
  font-weight: 600;
}

.name {
  width: 100%;
  max-width: 0;
}

.name button {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: 100%;
  text-align: start;
}

tbody tr:hover,
.chosen {
  background: var(--accent-soft);
}

.bar {
  height: 3px;
  border-radius: 2px;
}
</style>
