<script setup lang="ts">
import HintTip from '../common/HintTip.vue';
import { useAct } from '../engine/use-act';
import { useProject } from '../stores/project';

/** Says so while the texts' meaning is neither read nor being read. */
const project = useProject();
const act = useAct();
</script>

<template>
  <p v-if="project.meaning?.state === 'paused'" class="muted small">
    Reading the texts’ meaning is paused.
    <button class="link" @click="act('meaning.resume', {})">Go on</button>
  </p>
  <p v-else-if="project.meaning?.state === 'unavailable'" class="muted small">
    Texts count by their words alone. <HintTip about="words alone" :text="project.meaning.trouble ?? ''" />
    <button class="link" @click="act('meaning.resume', {})">Try again</button>
  </p>
</template>
