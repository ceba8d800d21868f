<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue';
import { wantedText } from '@shared/prediction/promise/filling';
import type { Summary } from '@shared/prediction/views/summary';
import { plural } from '@shared/words/format';
import CalloutNote from '../common/CalloutNote.vue';
import HintTip from '../common/HintTip.vue';
import { useAct } from '../engine/use-act';
import { useLabelQueue } from '../label/queue-store';
import ShareBar from './ShareBar.vue';

const { summary } = defineProps<{ summary: Summary; canLabel: boolean }>();
const act = useAct();
const queue = useLabelQueue();
const stops = computed(() => [null, ...summary.fillIn.stops]);
const isUnmet = computed(() => summary.fillIn.cutoff > 1);

/** While the slider is held, answers to its earlier positions must not pull it back. */
const isHeld = ref(false);
const position = ref(0);
watchEffect(() => {
  const { wanted, stops } = summary.fillIn;
  if (!isHeld.value) position.value = stops.filter((stop) => stop <= (wanted ?? 0)).length;
});
const aim = computed(() => {
  const wanted = stops.value[position.value];
  return wanted ? `Aim for ${wantedText(wanted)} right` : 'Fill in every row';
});

const want = (accuracy: number | null) => act('predict.setFillIn', { accuracy });

async function sendToLabel(): Promise<void> {
  if ((await act('predict.sendToLabel', {})) !== undefined) queue.open({ kind: 'sent' });
}
</script>

<template>
  <section class="card stack" aria-label="How much to fill in">
    <div class="row">
      <h2>How much to fill in</h2>
      <HintTip
        about="how much to fill in"
        text="The model is right more often where it is surer. Its least sure rows are left for you to check, until the rest reach the accuracy that you aim for. The figures come from rows that it did not learn from, with a 95% interval."
      />
      <strong v-if="stops.length > 1" class="end">{{ aim }}</strong>
    </div>
    <div v-if="stops.length > 1">
      <input
        v-model.number="position"
        type="range"
        aria-label="Accuracy to aim for"
        :aria-valuetext="aim"
        :max="stops.length - 1"
        @input="want(stops[position])"
        @pointerdown="isHeld = true"
        @keydown="isHeld = true"
        @blur="isHeld = false"
        @pointerleave="isHeld = false"
      />
      <div class="row muted small"><span>Fill in more</span><span class="end">Be right more often</span></div>
    </div>
    <ShareBar :totals="summary.totals" />
    <CalloutNote v-if="isUnmet" tone="warning">
      <p v-for="words in summary.basis" :key="words">{{ words }}</p>
      <template #actions>
        <button class="button" @click="((isHeld = false), want(summary.fillIn.best))">
          {{ summary.fillIn.best ? `Aim for ${wantedText(summary.fillIn.best)}` : 'Fill in every row' }}
        </button>
      </template>
    </CalloutNote>
    <p v-for="words in summary.basis" v-else :key="words">{{ words }}</p>
    <div v-if="canLabel && summary.totals.needsChecking > 0">
      <button class="button" @click="sendToLabel">
        Check {{ plural(summary.totals.needsChecking, 'row') }} in Label
      </button>
    </div>
  </section>
</template>

<style scoped>
input {
  width: 100%;
  margin: 0;
}
</style>
