import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { roomWords } from '../../../i18n/room.ts';
import { versusWords } from '../../../i18n/versus.ts';
import type { Member } from '../../../net/messages.ts';
import type { RoomClient } from '../../../net/room-client.ts';
import { handicapText, teamCount } from '../../../present/match-options.ts';
import { delayText, memberName, memberState, rankedPlayers } from '../../../present/room.ts';
import { AddComputer, SeatButton, SeatDialog, SeatName } from '../../game/match/seat-form.tsx';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/icon.tsx';
import { language, say } from '../../ui/language.ts';
import { Section } from '../../ui/page.tsx';
import { PhrasePicker, type RoomProps } from './parts.tsx';
import styles from './room.module.css';

const STANDINGS = ['wins', 'points'] as const;
/** More than this many do not fit on a projector at two lines each. */
const CROWD = 24;
const TICK = 'M5 12.5l4.5 4.5L19 7.5';

/** Who is in the room, who is ready, and the standings. `children` come straight under them. */
export function Members({ connection, children }: RoomProps & { readonly children: ComponentChildren }): JSX.Element {
  const { client } = connection;
  const { members, options, isOwner, you } = client;
  const words = say(roomWords);
  const [editedId, setEditedId] = useState<number | null>(null);
  const edited = members.find(({ id }) => id === editedId);
  const players = rankedPlayers(client);
  const hasStandings = members.some(({ wins, points }) => wins + points > 0);
  const [isBattle, teams] = [options.mode === 'versus', teamCount(options)];
  const rowOf = (member: Member): JSX.Element => {
    const { id, isWatching } = member;
    const name = memberName(member, language.value);
    const state = memberState(client, member);
    const delay = delayText(client, id, language.value);
    const notes = [
      <span class={styles.state}>{words.states[state]}</span>,
      id === you && say(versusWords).you,
      id === client.owner && words.owner,
      isBattle && handicapText(member.handicap, language.value),
      delay && <span class={styles.delay}>{delay}</span>,
    ];
    const isEditable = id === you ? !isWatching && (teams > 0 || (isOwner && isBattle)) : isOwner;
    return (
      <tr key={id} data-state={state}>
        <th scope="row">
          <div>
            <span class={styles.readyMark}>{state === 'ready' && <Icon path={TICK} />}</span>
            <SeatName name={name} team={teams > 0 && !isWatching ? member.team : null} notes={notes} />
          </div>
        </th>
        {hasStandings && STANDINGS.map((figure) => <td data-label={words[figure]}>{member[figure]}</td>)}
        <td>{isEditable && <SeatButton name={name} onClick={() => setEditedId(id)} />}</td>
      </tr>
    );
  };
  return (
    <Section title={`${words.players} ${players.length}/${options.seats}`}>
      <div class={classes(styles.memberList, members.length > CROWD && styles.crowd)}>
        <table aria-label={words.players} class={`table ${styles.members}`}>
          {hasStandings && (
            <thead>
              <tr>
                <td />
                {STANDINGS.map((figure) => (
                  <th scope="col">{words[figure]}</th>
                ))}
                <td />
              </tr>
            </thead>
          )}
          <tbody>{[...players, ...members.filter(({ isWatching }) => isWatching)].map(rowOf)}</tbody>
        </table>
      </div>
      {children}
      <div class={`row ${styles.memberActions}`}>
        {isOwner && players.length < options.seats && <AddComputer onAdd={(level) => client.send('addBot', level)} />}
        <PhrasePicker connection={connection} />
      </div>
      {edited && <MemberDialog client={client} member={edited} onClose={() => setEditedId(null)} />}
    </Section>
  );
}

interface DialogProps {
  readonly client: RoomClient;
  readonly member: Member;
  readonly onClose: () => void;
}

function MemberDialog({ client, member, onClose }: DialogProps): JSX.Element {
  const { isOwner, options, you } = client;
  const { id, isWatching } = member;
  const hasHandicap = isOwner && !isWatching && options.mode === 'versus';
  return (
    <SeatDialog
      name={memberName(member, language.value)}
      seat={member}
      teams={isWatching ? 0 : teamCount(options)}
      onTeam={(team) => client.send('team', { member: id, team })}
      onHandicap={hasHandicap ? (handicap) => client.send('handicap', { member: id, handicap }) : undefined}
      onRemove={isOwner && id !== you ? () => client.send('remove', id) : undefined}
      onClose={onClose}
    />
  );
}
