import type { JSX } from 'preact';
import { LEVELS, MOST_ROUNDS_TO_WIN } from '../../../modes/opponent.ts';
import { gameWords } from '../../../words/game.ts';
import { versusWords } from '../../../words/versus.ts';
import { webWords } from '../../../words/web.ts';
import { isOnControl, useKeys } from '../../input/keyboard.ts';
import { changeSettings, say, settings } from '../../state.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Stepper } from '../../ui/stepper.tsx';

export function Lobby({
  onStart,
  canContinue,
}: {
  readonly onStart: () => void;
  readonly canContinue: boolean;
}): JSX.Element {
  const words = say(versusWords);
  const { opponent, firstTo } = settings.value;
  useKeys((event) => {
    const starts = event.key === 'Enter' && !isOnControl(event);
    if (starts) onStart();
    return starts;
  });
  return (
    <Page title={say(gameWords).modes.versus}>
      <p class="quiet">{words.intro}</p>
      <div class="opponents" role="radiogroup" aria-label={words.opponent}>
        {[...LEVELS, 'person' as const].map((choice) => {
          const { title, pitch } = choice === 'person' ? words.person : words.levels[choice];
          return (
            <label>
              <input
                type="radio"
                name="opponent"
                checked={choice === opponent}
                onChange={() => changeSettings({ opponent: choice })}
              />
              <span class="strength" aria-hidden="true">
                {(choice === 'person' ? [3, 3] : LEVELS).map((step) => (
                  <i class={choice === 'person' || step <= choice ? 'lit' : ''} style={{ '--step': step }} />
                ))}
              </span>
              <strong>{title}</strong>
              <span class="quiet">{pitch}</span>
            </label>
          );
        })}
      </div>
      <div class="row lobby-launch">
        <span aria-hidden="true">{words.roundsToWin}</span>
        <Stepper
          label={words.roundsToWin}
          value={firstTo}
          min={1}
          max={MOST_ROUNDS_TO_WIN}
          onChange={(rounds) => changeSettings({ firstTo: rounds })}
        />
        {canContinue && (
          <a class="button" href="#/versus/match">
            {say(gameWords).resume}
          </a>
        )}
        <Button isPrimary hint="Enter" onClick={onStart}>
          {say(webWords).play}
        </Button>
      </div>
    </Page>
  );
}
