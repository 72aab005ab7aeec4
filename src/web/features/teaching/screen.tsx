import { useMutation, useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { HALL_LIMITS } from '../../../net/hall-calls.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { HostProblem } from '../../game/host-problem.tsx';
import { useNameField } from '../../game/players/name-field.tsx';
import { SignOut } from '../../game/players/sign-in.tsx';
import type { ScreenProps } from '../../platform/router.ts';
import { useAllServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { useScreenState } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import { Problem } from '../../ui/problem.tsx';
import { ClassPage } from './class-page.tsx';
import { Slips } from './slips.tsx';
import styles from './teaching.module.css';
import { teachingWords } from './words.ts';

/** `#/class` lists the teacher's classes, `#/class/<id>` is one, and `#/class/<id>/slips` is its page to print. */
export default function Classes({ arg }: ScreenProps): JSX.Element {
  const { host, players } = useAllServices();
  const [id, view] = arg.split('/');
  const { data, error, refetch } = useQuery({
    queryKey: ['host', 'class', id, players.current.value.id],
    enabled: id !== '',
    placeholderData: undefined,
    queryFn: () => host.ask('class', { ...host.caller(), id }),
  });
  if (id === '') return <ClassList />;
  if (data && !error) return view === 'slips' ? <Slips schoolClass={data} /> : <ClassPage schoolClass={data} />;
  return (
    <Page title={say(teachingWords).classes} back="class">
      {error && (
        <HostProblem problem={error} onRetry={refetch}>
          <ScreenLink to="hall/claim">{say(teachingWords).haveCode}</ScreenLink>
        </HostProblem>
      )}
    </Page>
  );
}

function ClassList(): JSX.Element {
  const { host, players, router } = useAllServices();
  const words = say(teachingWords);
  const name = useNameField();
  const [title, setTitle] = useScreenState('title', '');
  const {
    data: classes,
    error,
    refetch,
  } = useQuery({
    queryKey: ['host', 'my classes', players.current.value.id],
    queryFn: () => host.find().then(() => host.ask('myClasses', host.caller())),
  });
  const create = useMutation({
    mutationFn: () => host.ask('newClass', { ...host.register(), title }),
    onSuccess({ id }) {
      setTitle('');
      router.go(`class/${id}`);
    },
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    name.withName(() => create.mutate());
  };
  return (
    <Page title={words.classes} back="together" actions={<SignOut />}>
      {error && <HostProblem problem={error} onRetry={refetch} />}
      {classes && (
        <form class={`section ${styles.form}`} onSubmit={submit}>
          <div class="row">
            {classes.map((each) => (
              <ScreenLink to={`class/${each.id}`}>{each.title}</ScreenLink>
            ))}
          </div>
          <p class="quiet">{words.pitch}</p>
          <label data-form-row>
            <span class="form-name">{words.title}</span>
            <input
              class="input"
              required
              autocomplete="off"
              maxLength={HALL_LIMITS.titleLength}
              value={title}
              onInput={(event) => setTitle(event.currentTarget.value)}
            />
          </label>
          {name.field}
          <Problem error={create.error} />
          <Button isPrimary disabled={create.isPending}>
            {words.create}
          </Button>
          {classes.length === 0 && <ScreenLink to="hall/claim">{words.haveCode}</ScreenLink>}
        </form>
      )}
    </Page>
  );
}
