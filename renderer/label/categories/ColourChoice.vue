<script setup lang="ts">
import { useId } from 'vue';
import { palette } from '@shared/words/colours';

/** A place in the palette. */
const chosen = defineModel<number>({ required: true });
const group = useId();
</script>

<template>
  <div class="swatches row wrap" role="radiogroup" aria-label="Colour">
    <input
      v-for="(colour, place) in palette"
      :key="colour"
      type="radio"
      :name="group"
      :aria-label="`Colour ${place + 1}`"
      :checked="chosen === place"
      :style="{ background: colour }"
      @change="chosen = place"
    />
  </div>
</template>

<style scoped>
.swatches {
  gap: 6px;
  padding-block: var(--space-half);
}

input {
  width: 18px;
  height: 18px;
  border-radius: 50%;
  appearance: none;
  cursor: pointer;
}

input:checked {
  box-shadow:
    0 0 0 2px var(--surface),
    0 0 0 4px var(--text);
}
</style>
