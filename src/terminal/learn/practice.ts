import { keyboardFor } from '../../coach/device.ts';
import { NO_PRESSURE } from '../../coach/pressure.ts';
import { practiceStore } from '../../coach/saved-practice.ts';
import type { Start } from '../../coach/timeline.ts';
import type { Rules } from '../../engine/rules.ts';
import { practiceWords } from '../../i18n/practice.ts';
import { startCoachWorker } from '../../node/coach-client.ts';
import { changeStored, dataPath, loadOptional } from '../../node/data-folder.ts';
import { Adviser, idleText } from '../../present/adviser.ts';
import { isSame } from '../../rules/write.ts';
import { Practice } from '../../session/practice.ts';
import { randomSeed } from '../../session/selection.ts';
import { WIDTH } from '../../solver/region.ts';
import type { App, View } from '../app.ts';
import { type Brief, ExerciseView, type Tool } from './board.ts';
import { PressureView } from './pressure.ts';

const FILE = 'practice.json';

/** The practice that was left, if it is under these rules. Otherwise, or given a `start`, undo leads back to it. */
export function practiceView(app: App, rules: Rules, start?: Omit<Start, 'rules' | 'seed'>): View {
  const saved = loadOptional(dataPath(FILE), practiceStore.parse, app.report);
  const fresh = (): Start => ({ rules, seed: randomSeed(), position: null });
  const { gravity = false, pressure = NO_PRESSURE, timeline } = saved ?? {};
  const practice = new Practice(timeline ?? fresh(), { gravity, pressure, handling: app.settings.handling });
  if (start || !isSame(practice.game.rules, rules)) practice.restart({ ...fresh(), ...start });
  const { remote, stop } = startCoachWorker(app.report);
  const adviser = new Adviser(practice, {
    remote,
    deviceFor: keyboardFor,
    redraw: () => app.redraw(),
    report: app.report,
  });

  function brief(): Brief {
    const words = app.say(practiceWords);
    const { game, conditions, timeline } = practice;
    const { cause } = timeline.current;
    const advice = adviser.advice(app.language);
    const step = advice?.step;
    const switchGravity = (): void => {
      practice.conditions = { ...conditions, gravity: !conditions.gravity };
    };
    const tools: (Tool | false | undefined)[] = [
      { code: 'KeyH', label: words.hint, run: () => adviser.ask('hint') },
      step && { code: 'KeyN', label: words.playIt, run: () => practice.place(step.placement) },
      game.board.width === WIDTH && { code: 'KeyF', label: words.perfectClear, run: () => adviser.ask('clear') },
      { code: 'KeyG', label: `${words.gravity} [${conditions.gravity ? 'x' : ' '}]`, run: switchGravity },
      { code: 'KeyO', label: words.pressure.title, run: () => app.open(new PressureView(app, practice)) },
    ];
    return {
      title: words.title,
      paragraphs: [advice?.text ?? idleText(practice, app.language)],
      step,
      outline: cause.kind === 'start' ? cause.outline : undefined,
      tools: tools.filter((tool) => !!tool),
    };
  }

  function retry(): void {
    const [first] = practice.timeline.sinceStart();
    if (first.game.config.position) practice.undoTo(first);
    else practice.restart(fresh());
  }

  function leave(): void {
    stop();
    const notebook = {
      timeline: practice.timeline,
      pressure: NO_PRESSURE,
      ...practice.conditions,
      menuRules: rules.name,
    };
    app.trySaving(() =>
      changeStored(dataPath(FILE), practiceStore.parse, () => practiceStore.make(notebook), app.report),
    );
  }

  return new ExerciseView(app, { practice, brief, retry, leave });
}
