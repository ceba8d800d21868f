import { usePreferredDark } from '@vueuse/core';
import { computed } from 'vue';

function readTheme(dark: boolean) {
  const style = getComputedStyle(document.documentElement);
  const token = (name: string) => style.getPropertyValue(`--${name}`).trim();
  return {
    dark,
    font: token('font'),
    text: token('text'),
    muted: token('text-muted'),
    line: token('line'),
    lineStrong: token('line-strong'),
    surface: token('surface'),
    accent: token('accent'),
    onAccent: token('on-accent'),
    good: token('good'),
    warning: token('warning'),
    danger: token('danger'),
  };
}

export type ChartTheme = ReturnType<typeof readTheme>;

/** The design tokens as a canvas needs them, following light and dark. Colours are #rrggbb. */
export function useChartTheme() {
  const dark = usePreferredDark();
  return computed(() => readTheme(dark.value));
}
