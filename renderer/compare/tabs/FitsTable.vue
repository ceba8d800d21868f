<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { methodNames } from '@shared/evaluation/methods';
import type { FitLine } from '@shared/compare/fit-list';
import { methods } from '@shared/model/model';
import { count, dateAndTime, fixed, plural, quoted } from '@shared/words/format';
import IconButton from '../../common/IconButton.vue';
import ScrollRegion from '../../common/ScrollRegion.vue';
import { useAct } from '../../engine/use-act';
import { useNotices } from '../../stores/notices';
import { useFitting } from '../fitting';

const { fits } = defineProps<{ fits: FitLine[]; shown: number | null }>();
const act = useAct();
const notices = useNotices();
const fitting = useFitting();

const isAllOneModel = computed(() => fits.every(({ isOneModel }) => isOneModel));
const headings = computed(() =>
  isAllOneModel.value ? ['Right'] : methods.map((method) => methodNames[method]),
);
const cellsOf = ({ scores, isOneModel }: FitLine) =>
  isOneModel ? [scores.at(0)] : methods.map((method) => scores.find((own) => own.method === method));

async function restore({ number, hasModels }: FitLine): Promise<void> {
  if ((await act('compare.restore', { fit: number })) === undefined) return;
  if (!hasModels) return fitting.fit();
  fitting.picked = number;
  notices.done(`Fit ${number} is in use, with its columns and options.`);
}
</script>

<template>
  <ScrollRegion label="Table of fits">
    <table class="table" aria-label="All fits">
      <thead>
        <tr>
          <th>Fit</th>
          <th>Columns and options</th>
          <th class="number">Rows</th>
          <th v-for="heading in headings" :key="heading" class="number">{{ heading }}</th>
          <th><span class="unseen">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="fit in fits" :key="fit.number" :aria-current="fit.number === shown">
          <th class="when" scope="row">
            <button class="link" title="Show this fit" @click="fitting.picked = fit.number">
              Fit {{ fit.number }}
            </button>
            <span v-if="fit.inUse" class="badge">In use</span>
            <p class="muted small">{{ dateAndTime(fit.date) }}</p>
          </th>
          <td>
            <p :title="fit.features.slice(0, 60).join(', ')">
              {{ quoted(fit.target) }} from {{ plural(fit.features.length, 'column')
              }}{{ fit.columnChange && `, ${fit.columnChange}` }}
            </p>
            <p class="muted small">{{ fit.options.join(', ') }}</p>
            <p v-if="fit.outOfDate" class="changed small" :title="fit.outOfDate">Out of date</p>
          </td>
          <td class="number">{{ count(fit.rows) }}</td>
          <td
            v-for="(scores, at) in cellsOf(fit)"
            :key="at"
            class="number"
            :colspan="fit.isOneModel ? headings.length : 1"
          >
            <template v-if="scores">
              {{ scores.written.accuracy }}
              <span class="muted small">({{ scores.written.interval }})</span>
              <p class="muted small">log loss {{ fixed(scores.logLoss, 3) }}</p>
            </template>
            <template v-else>–</template>
          </td>
          <td>
            <span class="row">
              <button
                class="button end"
                :disabled="fitting.running"
                :aria-label="`Restore fit ${fit.number}`"
                :title="
                  fit.hasModels
                    ? 'Bring back its columns and options, and use it'
                    : 'Bring back its columns and options, and fit again'
                "
                @click="restore(fit)"
              >
                Restore
              </button>
              <IconButton
                :label="`Remove fit ${fit.number}`"
                :icon="Trash2"
                :disabled="fit.inUse"
                @click="act('compare.remove', { fit: fit.number })"
              />
            </span>
          </td>
        </tr>
      </tbody>
    </table>
  </ScrollRegion>
</template>

<style scoped>
table {
  min-width: 600px;
}

[aria-current='true'] {
  background: var(--sunken);
}

.when {
  white-space: nowrap;
}

.when .badge {
  margin-inline-start: var(--space-1);
}

.changed {
  color: var(--warning);
}
</style>
