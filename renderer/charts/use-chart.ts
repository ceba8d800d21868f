import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  type ChartType,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Title,
  Tooltip,
} from 'chart.js';
import { MatrixController, MatrixElement } from 'chartjs-chart-matrix';
import { onScopeDispose, type Ref, watchEffect } from 'vue';
import { locale } from '@shared/words/locale';
import { type ChartTheme, useChartTheme } from './theme';

Chart.register(BarController, LineController, ScatterController, MatrixController);
Chart.register(BarElement, LineElement, PointElement, MatrixElement);
Chart.register(CategoryScale, LinearScale, LogarithmicScale, Filler, Legend, Title, Tooltip);

export type ChartRecipe<Type extends ChartType = ChartType> = (theme: ChartTheme) => ChartConfiguration<Type>;

function applyDefaults(theme: ChartTheme): void {
  const { defaults } = Chart;
  defaults.locale = locale();
  defaults.animation = false;
  defaults.maintainAspectRatio = false;
  defaults.color = theme.muted;
  defaults.borderColor = theme.line;
  defaults.font.family = theme.font;
  defaults.font.size = 12;
  defaults.plugins.legend.position = 'bottom';
  Object.assign(defaults.plugins.legend.labels, { boxWidth: 10, boxHeight: 10 });
}

/** Draws a chart, and draws it again when anything that its recipe reads changes. */
export function useChart<Type extends ChartType>(
  canvas: Readonly<Ref<HTMLCanvasElement | null>>,
  recipe: ChartRecipe<Type>,
): void {
  const theme = useChartTheme();
  let chart: Chart<Type> | undefined;
  watchEffect(
    (onCleanup) => {
      const [element, configuration] = [canvas.value, recipe(theme.value)];
      // Each chart gets a task of its own: two of them and the page around them would hold up a key or a click.
      const timer = setTimeout(() => {
        chart?.destroy();
        applyDefaults(theme.value);
        chart = element ? new Chart(element, configuration) : undefined;
      });
      onCleanup(() => clearTimeout(timer));
    },
    { flush: 'post' },
  );
  onScopeDispose(() => chart?.destroy());
}
