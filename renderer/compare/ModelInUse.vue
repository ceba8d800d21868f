<script setup lang="ts">
import { computed } from 'vue';
import CalloutNote from '../common/CalloutNote.vue';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';
import { useNavigation } from '../stores/navigation';
import { useProject } from '../stores/project';
import { useFitting } from './fitting';

/** For screens that work from the model in use: names it, and gives the engine's warnings about it. */
const act = useAct();
const navigation = useNavigation();
const project = useProject();
const fitting = useFitting();
const { answer: used } = useAnswer('compare.inUse', () => ({}));
/** With another target chosen, Fit would not renew this model. */
const canFitAgain = computed(
  () =>
    !fitting.running &&
    used.value?.target === project.open?.target?.name &&
    used.value?.warnings.some(({ code }) => code === 'out-of-date'),
);

function show(number: number): void {
  fitting.picked = number;
  navigation.go('compare');
}

function fitAgain(): void {
  navigation.go('compare');
  void fitting.fit();
}
</script>

<template>
  <section v-if="used" class="stack" aria-label="Model in use">
    <p class="row small">
      <button class="badge" title="Show this fit on Compare" @click="show(used.number)">
        Fit {{ used.number }} in use
      </button>
      <span class="muted clip">{{ used.description }}</span>
    </p>
    <CalloutNote v-if="fitting.running">
      A new fit is under way. What you see here still comes from fit {{ used.number }}.
    </CalloutNote>
    <CalloutNote v-if="used.warnings.length > 0" tone="warning">
      <p v-for="{ code, message } in used.warnings" :key="code">
        {{ message }}
        <template v-if="code === 'newer-fit' && used.newer?.columnChange">
          That one is fitted {{ used.newer.columnChange }}.
        </template>
      </p>
      <template v-if="used.newer" #actions>
        <button class="button" @click="show(used.newer.number)">Compare them</button>
        <button class="button primary" @click="act('compare.use', { fit: used.newer.number })">
          Use fit {{ used.newer.number }}
        </button>
      </template>
      <template v-else-if="canFitAgain" #actions>
        <button class="button" @click="fitAgain">Fit again</button>
      </template>
      <template v-else #actions>
        <button class="button" @click="show(used.number)">Go to Compare</button>
      </template>
    </CalloutNote>
  </section>
</template>
