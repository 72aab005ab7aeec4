import type { Rules } from '../../engine/rules.ts';
import { roomWords } from '../../i18n/room.ts';
import { versusWords } from '../../i18n/versus.ts';
import type { Member } from '../../net/messages.ts';
import { handicapText, optionsSummary, teamCount } from '../../present/match-options.ts';
import {
  canStart,
  delayText,
  hasFreeSeat,
  memberName,
  memberState,
  rankedPlayers,
  readyText,
  roomStatus,
} from '../../present/room.ts';
import type { App, View } from '../app.ts';
import { arrowStep, type Key } from '../input/key.ts';
import type { Box, Canvas } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPage, type Hint, scrolled, stepped } from '../screen/widgets.ts';
import type { Caret } from '../terminal.ts';
import { NameField } from '../views/name-field.ts';
import { takeName } from '../views/players.ts';
import { terminalWords } from '../words.ts';
import { computerForm, memberForm, optionsForm, phraseForm } from './forms.ts';
import { InviteView } from './invite.ts';
import type { JoinedRoom } from './joined.ts';
import { WarmUpView } from './warm-up.ts';

type Offer = readonly [...Hint, run: () => void];

/** The widths of the columns after a member's name. */
const COLUMNS = { state: 11, wins: 6, points: 8, delay: 9 } as const;

/** Who is in the room, and all that can be done between matches. */
export class LobbyView implements View {
  readonly #app: App;
  readonly #joined: JoinedRoom;
  readonly #ruleSets: readonly Rules[];
  readonly #show: (view?: View) => void;
  /** A member's id, since the order changes with the standings. */
  #chosenId: number | null = null;
  #nameField: NameField | null = null;

  constructor(app: App, joined: JoinedRoom, ruleSets: readonly Rules[], show: (view?: View) => void) {
    this.#app = app;
    this.#joined = joined;
    this.#ruleSets = ruleSets;
    this.#show = show;
  }

  /** A quick-play room counts down to its start. */
  get isRunning(): boolean {
    return this.#joined.client.startsIn(0) !== null;
  }

  sight(now: number): string {
    return roomStatus(this.#joined.client, now, this.#app.language);
  }

  get #members(): Member[] {
    const { client } = this.#joined;
    return [...rankedPlayers(client), ...client.members.filter(({ isWatching }) => isWatching)];
  }

  get #chosen(): number {
    const indexOf = (wanted: number | null): number => this.#members.findIndex(({ id }) => id === wanted);
    return indexOf(this.#chosenId) < 0 ? indexOf(this.#joined.client.you) : indexOf(this.#chosenId);
  }

  #offers(): Offer[] {
    const [app, joined, show] = [this.#app, this.#joined, this.#show];
    const { client } = joined;
    const { isOwner, me } = client;
    const { isReady = false, isWatching = false } = me ?? {};
    const words = app.say(roomWords);
    const { rename, changeSeat } = app.say(terminalWords);
    const close = (): void => show();
    const member = this.#members[this.#chosen];
    const mayChange = isOwner || (member === me && teamCount(client.options) > 0);
    const offers: (Offer | false)[] = [
      !isWatching && ['Enter', readyText(client, words.ready, app.language), () => client.send('ready', !isReady)],
      isOwner && canStart(client) && ['S', words.start, () => client.send('start', null)],
      isOwner && ['G', words.game, () => show(optionsForm(app, client, this.#ruleSets, close))],
      isOwner && ['C', words.addComputer, () => show(computerForm(app, client, close))],
      mayChange && ['E', changeSeat, () => show(memberForm(app, client, member, close))],
      ['I', words.invite, () => show(new InviteView(app, joined, close))],
      ['T', words.say, () => show(phraseForm(app, client, close))],
      ['U', words.warmUp, () => show(new WarmUpView(app, joined, close))],
      (!isWatching || hasFreeSeat(client)) && [
        'W',
        isWatching ? words.play : words.watch,
        () => client.send('watch', !isWatching),
      ],
      ['N', rename, () => this.#askName()],
      ['Q', words.leave, () => app.back()],
    ];
    return offers.filter((offer) => offer !== false);
  }

  #askName(): void {
    const [app, joined] = [this.#app, this.#joined];
    const onDone = (player: string): void => {
      this.#show();
      joined.playAs(player);
    };
    this.#nameField = new NameField(app.players.ownerOf(joined.player).name, (name) => {
      this.#nameField = null;
      if (name !== null) takeName(app, joined.player, name, this.#show, onDone);
    });
  }

  key(key: Key): void {
    const members = this.#members;
    const step = arrowStep(key, 'down');
    if (this.#nameField) this.#nameField.key(key);
    else if (step) this.#chosenId = members[stepped(this.#chosen, step, members.length)].id;
    else this.#offers().find(([label]) => label === key.code.replace('Key', ''))?.[2]();
  }

  draw(canvas: Canvas, theme: Theme, now: number): Caret | null {
    const { language } = this.#app;
    const { client, link, said } = this.#joined;
    const words = roomWords[language];
    const { save, skip } = terminalWords[language];
    const typing: Hint[] = [
      ['Enter', save],
      ['Esc', skip],
    ];
    const hints = this.#nameField ? typing : this.#offers().map(([key, meaning]): Hint => [key, meaning]);
    const title = `${words.named(client.code)} · ${optionsSummary(client.options, language)}`;
    const page = drawPage(canvas, title, hints, theme);
    const write = (y: number, text: string, ink: number): void =>
      void canvas.write(page.x, y, canvas.clip(text, page.width), ink);
    const end = page.y + page.height;
    write(page.y - 1, link, theme.text);
    this.#drawMembers(canvas, { ...page, y: page.y + 1, height: page.height - 3 }, theme);
    write(end - 2, this.#nameField ? words.askName : said, theme.accent);
    if (this.#nameField) return this.#nameField.draw(canvas, page, theme);
    write(end - 1, roomStatus(client, now, language), theme.strong);
    return null;
  }

  #drawMembers(canvas: Canvas, { x, y, width, height }: Box, theme: Theme): void {
    const { language } = this.#app;
    const { client } = this.#joined;
    const words = roomWords[language];
    const widths = Object.values(COLUMNS);
    const nameEnd = x + width - widths.reduce((sum, each) => sum + each, 0);
    const drawRow = (line: number, name: string, notes: string, cells: readonly unknown[], ink: number): void => {
      const after = canvas.write(x + 2, line, canvas.clip(name, nameEnd - x - 2), ink) + 1;
      if (nameEnd - after > 3) canvas.write(after, line, canvas.clip(notes, nameEnd - after), theme.label);
      let right = nameEnd;
      for (const [column, cell] of cells.entries()) {
        right += widths[column];
        canvas.writeRight(right, line, String(cell), ink);
      }
    };
    const seats = `${rankedPlayers(client).length}/${client.options.seats}`;
    drawRow(y, words.players, seats, ['', words.wins, words.points, words.delay], theme.label);
    const chosen = this.#chosen;
    scrolled(this.#members, chosen, Math.max(1, height - 1)).forEach(([index, member], line) => {
      const { id, team, handicap, isWatching, wins, points } = member;
      const notes = [
        id === client.owner && words.owner,
        !isWatching && teamCount(client.options) > 0 && versusWords[language].team(team + 1),
        handicapText(handicap, language),
      ];
      const cells = [words.states[memberState(client, member)], wins, points, delayText(client, id, language)];
      const ink = id === client.you ? theme.strong : theme.text;
      if (index === chosen) canvas.write(x, y + 1 + line, '›', theme.accent);
      drawRow(y + 1 + line, memberName(member, language), notes.filter(Boolean).join(' · '), cells, ink);
    });
  }
}
