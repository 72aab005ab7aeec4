import { DEFAULT_HANDLING } from '../../engine/action.ts';
import { gameWords } from '../../i18n/game.ts';
import { settingsWords } from '../../i18n/settings.ts';
import { webWords } from '../../i18n/web.ts';
import { withKey } from '../../present/bindings.ts';
import { entryName } from '../../present/hall.ts';
import {
  type SettingRow,
  settingRows,
  settingText,
  steppedSetting,
  toggleSetting,
} from '../../present/setting-rows.ts';
import { CONTROLS, type Control, DEFAULT_KEYS } from '../../records/settings.ts';
import { controlOf } from '../../session/keys.ts';
import type { App, View } from '../app.ts';
import { isBack, type Key } from '../input/key.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPage } from '../screen/widgets.ts';
import type { Caret } from '../terminal.ts';
import { terminalWords } from '../words.ts';
import { Form, type Row } from './form.ts';
import { labelOf } from './key-hints.ts';
import { NameField } from './name-field.ts';
import { takeOwnName } from './players.ts';

/** Handling, look and keys. Each change is saved at once. */
export class SettingsView implements View {
  readonly #app: App;
  readonly #form = new Form();
  /** The control that the next key is for. */
  #waiting: Control | null = null;
  #field: NameField | null = null;
  /** Why the value in that field was not taken, or which control has lost a key. */
  #note = '';

  constructor(app: App) {
    this.#app = app;
  }

  key(key: Key): void {
    const control = this.#waiting;
    this.#waiting = null;
    if (!this.#field) this.#note = '';
    if (control && key.code === 'Escape') return;
    if (this.#field) this.#field.key(key);
    else if (control && key.code) this.#addKey(control, key.keypad ?? key.code);
    else if (isBack(key)) this.#app.back();
    else this.#form.key(this.#rows(), key);
  }

  draw(canvas: Canvas, theme: Theme): Caret | null {
    const words = this.#app.say(terminalWords);
    const { places, back } = this.#app.say(webWords);
    const rows = this.#rows();
    const { hints = [['← →', words.change]] } = rows[this.#form.chosen];
    const page = drawPage(canvas, places.settings, [['↑ ↓', words.choose], ...hints, ['Esc', back]], theme);
    this.#form.draw(canvas, page, rows, theme);
    canvas.write(page.x, page.y + page.height - 2, canvas.clip(this.#note, page.width), theme.accent);
    return this.#field?.draw(canvas, page, theme) ?? null;
  }

  #rows(): Row[] {
    const app = this.#app;
    const own = app.say(terminalWords);
    const rows = settingRows(app.settings, app.language);
    const repeating = (row: SettingRow): SettingRow =>
      app.terminal.reportsReleases ? row : { ...row, help: own.noReleases };
    // Terminals disagree on the width of ∞.
    const softDrop = { ...rows.softDrop, text: rows.softDrop.text.replace('∞', own.infinite) };
    const wideGlyphs = toggleSetting(app.settings, 'wideGlyphs', own.wideGlyphs);
    const reset = ({ code }: Key): void =>
      void (code === 'Enter' && app.changeSettings({ keys: DEFAULT_KEYS, handling: DEFAULT_HANDLING }));
    const handling = [
      repeating(rows.das),
      repeating(rows.arr),
      repeating(rows.dasCut),
      softDrop,
      rows.dropGuard,
      rows.handlingUnit,
      rows.ghost,
      rows.noGravity,
    ];
    const look = [rows.language, rows.skin, rows.safeColours, rows.highContrast, wideGlyphs];
    return [
      ...[...handling, ...look, rows.keysEverywhere].map((row) => this.#settingRow(row)),
      ...CONTROLS.map((control) => this.#bindingRow(control)),
      this.#playerRow(),
      { label: own.resetAll, value: '', key: reset, hints: [['Enter', app.say(settingsWords).reset]] },
    ];
  }

  #settingRow(row: SettingRow): Row {
    const app = this.#app;
    const change = (by: number): void => app.changeSettings(steppedSetting(row, by));
    const plain = { label: row.label, help: row.help, value: settingText(row, app.language), change };
    const typed = row.kind === 'range' && row.typed;
    if (!typed) return plain;
    const own = app.say(terminalWords);
    const onDone = (text: string | null): void => {
      const changes = text ? typed(text) : {};
      this.#note = typeof changes === 'string' ? changes : '';
      if (typeof changes === 'string') return;
      this.#field = null;
      if (text) app.changeSettings(changes);
    };
    const key = ({ code, text }: Key): void => {
      if (code === 'Enter' || /^[\d.]$/.test(text)) this.#field = new NameField(code === 'Enter' ? '' : text, onDone);
    };
    if (this.#field) return { ...plain, help: '', hints: [['Enter', own.save]] };
    return {
      ...plain,
      key,
      hints: [
        ['← →', own.change],
        ['0-9', own.type],
      ],
    };
  }

  #playerRow(): Row {
    const app = this.#app;
    const onDone = (name: string | null): void => {
      this.#field = null;
      if (name !== null) takeOwnName(app, name);
    };
    const { label, help } = app.say(settingsWords).player;
    return {
      label,
      help: this.#field ? '' : help,
      value: entryName(app.players.ownerOf(), app.language),
      hints: [['Enter', app.say(terminalWords)[this.#field ? 'save' : 'change']]],
      key: ({ code }) => {
        if (code === 'Enter') this.#field = new NameField(app.players.ownerOf().name, onDone);
      },
    };
  }

  #bindingRow(control: Control): Row {
    const words = this.#app.say(settingsWords);
    const game = this.#app.say(gameWords);
    const { addKey, removeKey } = this.#app.say(terminalWords);
    const { keys } = this.#app.settings;
    const labels = keys[control].map((code) => labelOf(code, game)).join('  ') || words.noKey;
    return {
      label: game.controls[control],
      hints: [
        ['Enter', addKey],
        ['Backspace', removeKey],
      ],
      value: this.#waiting === control ? words.pressKey : labels,
      key: ({ code }) => {
        if (code === 'Enter') this.#waiting = control;
        if (code === 'Backspace' || code === 'Delete') this.#bind(control, keys[control].slice(0, -1));
      },
    };
  }

  #addKey(control: Control, code: string): void {
    const app = this.#app;
    const game = app.say(gameWords);
    const from = controlOf(app.settings.keys, code);
    if (from && from !== control)
      this.#note = app.say(settingsWords).keyMoved(labelOf(code, game), game.controls[from]);
    app.changeSettings({ keys: withKey(app.settings.keys, control, code) });
  }

  #bind(control: Control, codes: readonly string[]): void {
    this.#app.changeSettings({ keys: { ...this.#app.settings.keys, [control]: codes } });
  }
}
