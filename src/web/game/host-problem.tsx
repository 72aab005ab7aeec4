import type { ComponentChildren, JSX } from 'preact';
import { InputError } from '../../i18n/problem.ts';
import { roomWords } from '../../i18n/room.ts';
import { webWords } from '../../i18n/web.ts';
import { reloadFromHost } from '../platform/service-worker.ts';
import { Button } from '../ui/button.tsx';
import { say } from '../ui/language.ts';
import { Section } from '../ui/page.tsx';
import { Problem } from '../ui/problem.tsx';
import styles from './host-problem.module.css';

/** After these, asking again in the same way cannot help. */
const FINAL = ['noRoom', 'removed', 'roomEnded', 'otherVersion'];

interface Props {
  readonly problem: unknown;
  readonly onRetry: () => void;
  /** More ways on. */
  readonly children?: ComponentChildren;
}

/** Why there is no room to show, and what to do about it. */
export function HostProblem({ problem, onRetry, children }: Props): JSX.Element {
  const words = say(roomWords);
  const code = problem instanceof InputError ? problem.code : '';
  if (code === 'notAHost') return <HowToHost />;
  return (
    <div class="section prompt">
      <Problem error={problem} />
      <div class="row">
        {code === 'otherVersion' && (
          <Button isPrimary onClick={reloadFromHost}>
            {say(webWords).reload}
          </Button>
        )}
        {!FINAL.includes(code) && (
          <Button isPrimary onClick={onRetry}>
            {code === 'replaced' ? words.playHere : words.tryAgain}
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}

export function HowToHost(): JSX.Element {
  const { title, lead, steps, fromClone } = say(roomWords).noHost;
  return (
    <div class={`prompt ${styles.howToHost}`}>
      <p class="quiet">{lead}</p>
      <Section title={title}>
        <ol>
          <li>
            {steps[0]}
            <code class={styles.command}>fangkuai host</code>
            <small class="quiet">
              {fromClone} <code>npm start -- host</code>
            </small>
          </li>
          <li>{steps[1]}</li>
          <li>{steps[2]}</li>
        </ol>
      </Section>
    </div>
  );
}
