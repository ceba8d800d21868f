import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { logPageFaults } from './recovery/page-faults';
import AppWindow from './shell/AppWindow.vue';

createApp(AppWindow).use(createPinia()).use(logPageFaults).mount('#app');
