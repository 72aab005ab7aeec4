import type { Rules } from '../../engine/rules.ts';
import { roomWords } from '../../i18n/room.ts';
import { versusWords } from '../../i18n/versus.ts';
import { webWords } from '../../i18n/web.ts';
import { LEVELS } from '../../modes/opponent.ts';
import { type Member, PHRASES } from '../../net/messages.ts';
import type { RoomClient } from '../../net/room-client.ts';
import { handicapRows, type OptionRow, optionRows, teamCount } from '../../present/match-options.ts';
import { memberName } from '../../present/room.ts';
import type { App, View } from '../app.ts';
import { isBack } from '../input/key.ts';
import { drawPage, type Hint, stepped } from '../screen/widgets.ts';
import { Form, type Row } from '../views/form.ts';
import { terminalWords } from '../words.ts';

// The pages behind the lobby.

function formView(app: App, title: string, rowsNow: () => Row[], close: () => void): View {
  const form = new Form();
  return {
    tick() {
      form.chosen = Math.min(form.chosen, Math.max(0, rowsNow().length - 1));
    },
    key(key) {
      const rows = rowsNow();
      if (isBack(key) || rows.length === 0 || (key.code === 'Enter' && !rows[form.chosen].key)) close();
      else form.key(rows, key);
    },
    draw(canvas, theme) {
      const rows = rowsNow();
      const { choose, change } = app.say(terminalWords);
      const own: readonly Hint[] = rows[form.chosen]?.hints ?? [['← →', change]];
      const page = drawPage(canvas, title, [['↑ ↓', choose], ...own, ['Esc', app.say(webWords).back]], theme);
      if (rows.length > 0) form.draw(canvas, page, rows, theme);
      return null;
    },
  };
}

function rowOf<Whole>({ label, options, chosen }: OptionRow<Whole>, pick: (whole: Whole) => void): Row {
  return { label, value: options[chosen][1], change: (by) => pick(options[stepped(chosen, by, options.length)][0]) };
}

/** A row that Enter acts on, which closes its page. */
function actionRow(label: string, meaning: string, act: () => void, close: () => void): Row {
  const key: Row['key'] = ({ code }) => {
    if (code !== 'Enter') return;
    act();
    close();
  };
  return { label, value: '', hints: [['Enter', meaning]], key };
}

export function optionsForm(app: App, client: RoomClient, ruleSets: readonly Rules[], close: () => void): View {
  // Keys come faster than the host's answers, and each must build on the last.
  let { options } = client;
  const pick = (picked: typeof options): void => {
    options = picked;
    client.send('options', picked);
  };
  const rows = (): Row[] => optionRows(options, ruleSets, app.language).map((row) => rowOf(row, pick));
  return formView(app, app.say(roomWords).game, rows, close);
}

export function computerForm(app: App, client: RoomClient, close: () => void): View {
  const { addComputer } = app.say(roomWords);
  const { levels } = app.say(versusWords);
  const rows = LEVELS.map((level) => ({
    ...actionRow(`${level} ${levels[level].title}`, addComputer, () => client.send('addBot', level), close),
    value: levels[level].pitch,
  }));
  return formView(app, addComputer, () => rows, close);
}

export function phraseForm(app: App, client: RoomClient, close: () => void): View {
  const { say, phrases } = app.say(roomWords);
  const rows = PHRASES.map((phrase) => actionRow(phrases[phrase], say, () => client.send('say', phrase), close));
  return formView(app, say, () => rows, close);
}

export function memberForm(app: App, client: RoomClient, member: Member, close: () => void): View {
  const words = app.say(roomWords);
  const { id } = member;
  const rows = (): Row[] => {
    const { team, handicap } = client.members.find((each) => each.id === id) ?? member;
    const teams = teamCount(client.options);
    const teamRow: Row = {
      label: words.options.team,
      value: String(team + 1),
      change: (by) => client.send('team', { member: id, team: stepped(team, by, teams) }),
    };
    const handicaps = handicapRows(handicap, app.language).map((row) =>
      rowOf(row, (picked) => client.send('handicap', { member: id, handicap: picked })),
    );
    const removal = actionRow(words.remove, words.remove, () => client.send('remove', id), close);
    return [
      ...(teams > 0 ? [teamRow] : []),
      ...(client.isOwner && client.options.mode === 'versus' ? handicaps : []),
      ...(client.isOwner && id !== client.you ? [removal] : []),
    ];
  };
  return formView(app, words.change(memberName(member, app.language)), rows, close);
}
