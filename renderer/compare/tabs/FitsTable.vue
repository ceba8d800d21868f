<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { methodNames } from '@shared/evaluation/methods';
import type { FitLine } from '@shared/compare/fit-list';
import { type Method, methods } from '@shared/model/model';
import { count, dateAndTime, fixed, plural, quoted } from '@shared/words/format';
import IconButton from '../../common/IconButton.vue';
import ScrollRegion from '../../common/ScrollRegion.vue';
import { useAct } from '../../engine/use-act';
import { useNotices } from '../../stores/notices';
import { useFitting } from '../fitting';

defineProps<{ fits: FitLine[]; shown: number | null }>();
const act = useAct();
const notices = useNotices();
const fitting = useFitting();

const scoresOf = (fit: FitLine, method: Method) => fit.scores.filter((scores) => scores.method === method);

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
          <th v-for="method in methods" :key="method" class="number">{{ methodNames[method] }}</th>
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
          <td v-for="method in methods" :key="method" class="number">
            <template v-for="scores in scoresOf(fit, method)" :key="scores.method">
              {{ scores.written.accuracy }}
              <span class="muted small">({{ scores.written.interval }})</span>
              <p class="muted small">log loss {{ fixed(scores.logLoss, 3) }}</p>
            </template>
            <template v-if="scoresOf(fit, method).length === 0">–</template>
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
