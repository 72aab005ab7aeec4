import './ui/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app.tsx';
import { arrive } from './arrival.ts';
import { watchForDevices } from './devices.ts';
import { listenToDrops } from './input/drops.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { isLight, isStill, language, settings } from './state.ts';

effect(() => {
  const root = document.documentElement;
  root.lang = language.value === 'zh' ? 'zh-CN' : 'en';
  root.classList.toggle('light', isLight.value);
  root.classList.toggle('still', isStill.value);
  root.classList.toggle('contrast', settings.value.highContrast);
  document.querySelector('[name=theme-color]')?.setAttribute('content', isLight.value ? '#f4eee1' : '#0e1320');
});

listenToKeyboard();
listenToDrops();
watchForDevices();
arrive().finally(() => render(<App />, document.getElementById('app') as HTMLElement));
