<script setup lang="ts">
import { CircleHelp } from '@lucide/vue';
import { TooltipContent, TooltipPortal, TooltipRoot, TooltipTrigger } from 'reka-ui';

/** The one-line explanation of a figure, on hover and on focus. */
defineProps<{ about: string; text: string }>();
</script>

<template>
  <TooltipRoot disable-closing-trigger>
    <TooltipTrigger class="hint" type="button" :aria-label="`About ${about}`">
      <CircleHelp aria-hidden="true" />
    </TooltipTrigger>
    <TooltipPortal to="main" defer>
      <TooltipContent as-child :aria-label="text" :side-offset="4" :collision-padding="8">
        <p class="tip floating small">{{ text }}</p>
      </TooltipContent>
    </TooltipPortal>
  </TooltipRoot>
</template>

<style>
.hint {
  display: inline-flex;
  flex: none;
  border-radius: 50%;
  color: var(--text-muted);
  vertical-align: -2px;
  cursor: help;
}

.hint svg.lucide {
  width: 13px;
  height: 13px;
}

.tip.floating {
  z-index: 40;
  max-width: 300px;
  padding: var(--space-1) 12px;
}
</style>
