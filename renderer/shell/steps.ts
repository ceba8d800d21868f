import { GraduationCap } from '@lucide/vue';
import type { Component } from 'vue';
import CompareScreen from '../compare/CompareScreen.vue';
import DataScreen from '../data/DataScreen.vue';
import ExplainScreen from '../explain/ExplainScreen.vue';
import LabelScreen from '../label/LabelScreen.vue';
import PredictScreen from '../predict/PredictScreen.vue';
import type { Step } from '../stores/navigation';
import StudyScreen from '../study/StudyScreen.vue';

/** The steps on the left, in order. One with an icon stands apart from the numbered ones. */
export const steps: { id: Step; title: string; screen: Component; icon?: Component }[] = [
  { id: 'data', title: 'Data', screen: DataScreen },
  { id: 'label', title: 'Label', screen: LabelScreen },
  { id: 'compare', title: 'Compare', screen: CompareScreen },
  { id: 'explain', title: 'Explain', screen: ExplainScreen },
  { id: 'predict', title: 'Predict', screen: PredictScreen },
  { id: 'study', title: 'Study', screen: StudyScreen, icon: GraduationCap },
];
