<script setup lang="ts" generic="Value extends string">
import { useId } from 'vue';

defineProps<{ label: string; choices: readonly { value: Value; label: string }[] }>();
const chosen = defineModel<Value>({ required: true });
const group = useId();
</script>

<template>
  <div class="segments" role="radiogroup" :aria-label="label">
    <label v-for="choice in choices" :key="choice.value">
      <input v-model="chosen" type="radio" :name="group" :value="choice.value" />
      <span>{{ choice.label }}</span>
    </label>
  </div>
</template>

<style scoped>
.segments {
  display: inline-flex;
  flex: none;
  flex-wrap: wrap;
  max-width: 100%;
  padding: 2px;
  border-radius: var(--radius);
  background: var(--hover);
}

label {
  position: relative;
  flex: auto;
}

input {
  position: absolute;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}

span {
  display: block;
  padding: 0 10px;
  border-radius: 4px;
  color: var(--text-muted);
  font-weight: 500;
  line-height: 24px;
  text-align: center;
  white-space: nowrap;
}

:checked + span {
  background: var(--surface);
  color: var(--text);
  box-shadow: 0 0 0 1px var(--line-strong);
}

:focus-visible + span {
  outline: 2px solid var(--accent);
}
</style>
