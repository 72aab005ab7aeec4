import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Rules } from '../../engine/rules.ts';
import { modeNamesFor } from '../../modes/mode.ts';
import { BUILT_IN } from '../../rules/built-in.ts';
import type { GameSelection } from '../../session/selection.ts';
import type { SettingsService } from './settings.ts';

export class RuleSets {
  /** The player's saved rule sets, once storage has loaded. */
  readonly own = signal<readonly Rules[]>([]);
  /** A rule set from a file or a link, until the workshop takes it. */
  readonly opened = signal<Rules | null>(null);
  /** Every rule set that can be played, in the order of the menus. */
  readonly all = computed<readonly Rules[]>(() => [...Object.values(BUILT_IN), ...this.own.value]);
  /** What the home screen has picked, and Enter plays. */
  readonly selection: ReadonlySignal<GameSelection>;

  constructor(settings: SettingsService) {
    this.selection = computed(() => {
      const { rules: name, mode } = settings.value;
      const rules = this.named(name);
      return { rules, mode: modeNamesFor(rules).includes(mode) ? mode : 'marathon', seed: null };
    });
  }

  /** The first built-in set stands in for one that has been deleted. */
  named(name: string): Rules {
    return this.all.value.find((rules) => rules.name === name) ?? this.all.value[0];
  }
}
