<script setup lang="ts">
import { useAct } from '../engine/use-act';

/** Whether a column's cells can hold several categories. `separator` is the sign between them while they can. */
const { column, separator } = defineProps<{ column: string; separator?: string }>();
const act = useAct();

const signs = new Map([
  [';', 'semicolons'],
  [',', 'commas'],
  ['|', 'bars'],
  ['/', 'slashes'],
  ['+', 'plus signs'],
]);

/** The controls show what the project holds, also after a refusal. */
function toggle(event: Event): void {
  const box = event.target as HTMLInputElement;
  const several = box.checked;
  void act('data.allowSeveral', { column, several }).then((done) => {
    if (done === undefined) box.checked = !several;
  });
}

async function separate(event: Event): Promise<void> {
  const select = event.target as HTMLSelectElement;
  const done = await act('data.allowSeveral', { column, several: true, separator: select.value });
  if (done === undefined) select.value = separator ?? '';
}
</script>

<template>
  <div class="row wrap">
    <label class="field">
      <input type="checkbox" :checked="separator !== undefined" @change="toggle" />
      A row can have several categories
    </label>
    <select v-if="separator" aria-label="Sign between the categories" :value="separator" @change="separate">
      <option v-for="sign in new Set([...signs.keys(), separator])" :key="sign" :value="sign">
        {{ signs.get(sign) ?? 'with' }} {{ sign }}
      </option>
    </select>
  </div>
</template>
