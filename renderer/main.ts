import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import AppWindow from './shell/AppWindow.vue';

createApp(AppWindow).use(createPinia()).mount('#app');
