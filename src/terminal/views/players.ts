import { playerWords } from '../../i18n/players.ts';
import { webWords } from '../../i18n/web.ts';
import { entryName } from '../../present/hall.ts';
import { cleanName, isSameName } from '../../records/name.ts';
import type { App, View } from '../app.ts';
import { arrowStep, isBack, type Key } from '../input/key.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPage, type Hint, scrolled, stepped } from '../screen/widgets.ts';
import type { Caret } from '../terminal.ts';
import { terminalWords } from '../words.ts';
import { NameField } from './name-field.ts';

type Choice = readonly [text: string, choose: () => void];

/** A page of choices, one of which Enter takes. */
class ChoiceView implements View {
  /** While there is one, it takes the keys. */
  field: NameField | null = null;
  row = 0;
  readonly #app: App;
  readonly #title: string;
  readonly #choices: readonly Choice[];
  readonly #cancel: () => void;

  constructor(app: App, title: string, choices: readonly Choice[], cancel: () => void) {
    this.#app = app;
    this.#title = title;
    this.#choices = choices;
    this.#cancel = cancel;
  }

  key(key: Key): void {
    if (this.field) this.field.key(key);
    else if (isBack(key)) this.#cancel();
    else if (key.code === 'Enter') this.#choices[this.row][1]();
    else this.row = stepped(this.row, arrowStep(key, 'down'), this.#choices.length);
  }

  draw(canvas: Canvas, theme: Theme): Caret | null {
    const app = this.#app;
    const hints: Hint[] = [
      ['Enter', app.say(playerWords).next],
      ['↑ ↓', app.say(terminalWords).choose],
      ['Esc', app.say(webWords).back],
    ];
    const page = drawPage(canvas, this.#title, hints, theme);
    scrolled(this.#choices, this.row, page.height - 2).forEach(([index, [text]], line) => {
      const isChosen = index === this.row;
      const shown = canvas.clip(`${isChosen ? '›' : ' '} ${text}`, page.width);
      canvas.write(page.x, page.y + line, shown, isChosen ? theme.strong : theme.text);
    });
    return this.field?.draw(canvas, page, theme) ?? null;
  }
}

/**
 * Takes a name that the player `me` has typed. Names never decide who someone is, so any but their first is asked about,
 * on a page that is given to `show`. `onDone` gets the id of whoever plays from then on, and whether a page was shown.
 */
export function takeName(
  app: App,
  me: string,
  typed: string,
  show: (view: View) => void,
  onDone: (player: string, wasAsked: boolean) => void,
): void {
  const { players } = app;
  const name = cleanName(typed);
  const old = players.ownerOf(me).name;
  const namesakes = players.owners.filter((owner) => owner.player !== me && isSameName(owner.name, name));
  const rename = (wasAsked: boolean): void => {
    players.rename(me, name);
    onDone(me, wasAsked);
  };
  const become = (player: string): void => {
    players.switchTo(player);
    onDone(player, true);
  };
  const words = app.say(playerWords);
  const choices: Choice[] = [
    ...namesakes.map((owner): Choice => [words.known(entryName(owner, app.language)), () => become(owner.player)]),
    [words.another, () => become(players.add(name).id)],
    [old ? words.renamed(old) : words.named, () => rename(true)],
  ];
  if (!name || isSameName(name, old) || (!old && namesakes.length === 0)) rename(false);
  else show(new ChoiceView(app, words.whoIs(name), choices, () => onDone(me, true)));
}

/** `takeName` for the current player, with any question over the view in hand. */
export function takeOwnName(app: App, typed: string, onDone = (): void => {}): void {
  const close = (_: string, wasAsked: boolean): void => {
    if (wasAsked) app.back();
    onDone();
  };
  takeName(app, app.players.current().id, typed, (view) => app.open(view), close);
}

/** Those who have played here, and then those whose games were imported. Enter switches to one. */
export function playersView(app: App): View {
  const { players } = app;
  const words = app.say(playerWords);
  const current = players.current().id;
  const isGuest = (id: string): number => Number(!players.find(id)?.secret);
  const owners = players.owners.toSorted((a, b) => isGuest(a.player) - isGuest(b.player));
  const switchTo = (player: string) => (): void => {
    players.switchTo(player);
    app.back();
  };
  const askName = (): void => {
    view.field = new NameField('', (name) => {
      view.field = null;
      if (name) takeOwnName(app, name, () => app.back());
    });
  };
  const choices = owners.map((owner): Choice => [entryName(owner, app.language), switchTo(owner.player)]);
  const view = new ChoiceView(app, words.title, [...choices, [words.someoneElse, askName]], () => app.back());
  view.row = owners.findIndex(({ player }) => player === current);
  return view;
}
