<script setup lang="ts">
import { ArrowDown, ArrowUp, Trash2 } from '@lucide/vue';
import type { RuleStanding } from '@shared/rules/standing';
import { count, listed, quoted } from '@shared/words/format';
import CategoryName from '../../common/CategoryName.vue';
import HintTip from '../../common/HintTip.vue';
import IconButton from '../../common/IconButton.vue';
import { useAct } from '../../engine/use-act';

defineProps<{ rules: RuleStanding[] }>();
const emit = defineEmits<{ show: [rule: RuleStanding] }>();
const act = useAct();
const move = (from: number, to: number | null) => act('rules.move', { from, to });
</script>

<template>
  <section class="stack" aria-label="Rules">
    <div class="row">
      <h2>Rules</h2>
      <HintTip
        about="the rules"
        text="“Decides” counts a rule’s rows without a label. “Agrees” counts its rows that were labelled one by one, and those with its category."
      />
    </div>
    <p class="muted">On Predict, the first rule that matches a row without a label decides it.</p>
    <table class="table">
      <thead>
        <tr>
          <th>Rule</th>
          <th class="number">Decides</th>
          <th class="number">Agrees</th>
          <th><span class="unseen">Order</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(rule, place) in rules" :key="place">
          <th scope="row" class="words">
            <div class="row">{{ place + 1 }}. <CategoryName :name="rule.category" /></div>
            <button class="link small" title="Search for its rows" @click="emit('show', rule)">
              {{ rule.words }}
            </button>
            <p v-if="rule.lacking.length > 0" class="small idle">
              It does nothing: {{ listed(rule.lacking.map(quoted)) }} is gone, or is of another kind now.
            </p>
          </th>
          <td class="number">{{ count(rule.decides) }}</td>
          <td class="number">
            {{ rule.labelled > 0 ? `${count(rule.agreeing)} of ${count(rule.labelled)}` : '–' }}
          </td>
          <td class="number">
            <template v-if="rules.length > 1">
              <IconButton
                :label="`Move rule ${place + 1} up`"
                :icon="ArrowUp"
                :disabled="place === 0"
                @click="move(place, place - 1)"
              />
              <IconButton
                :label="`Move rule ${place + 1} down`"
                :icon="ArrowDown"
                :disabled="place === rules.length - 1"
                @click="move(place, place + 1)"
              />
            </template>
            <IconButton :label="`Remove rule ${place + 1}`" :icon="Trash2" @click="move(place, null)" />
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.words {
  width: 100%;
  max-width: 0;
  overflow-wrap: anywhere;
}

.idle {
  color: var(--warning);
}
</style>
