import { type ComponentChildren, type ComponentType, createContext, type FunctionComponent, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { FinesseCount } from '../../coach/finesse.ts';
import type { PlayPurpose } from '../../records/purpose.ts';
import type { ScreenProps } from '../platform/router.ts';
import type { AllServices } from '../services/context.ts';
import type { ActiveGame } from '../services/games.ts';
import { useLazy } from '../ui/hooks.ts';
import type { SessionCommands } from './use-commands.ts';

/** What the result of a game on one board is given. */
export interface ResultProps {
  readonly game: ActiveGame;
  readonly commands: SessionCommands;
  /** For a sprint. */
  readonly finesse?: FinesseCount;
}

/** What a feature shows of a game that has its purpose. */
interface PurposeViews {
  /** In place of the whole play screen. */
  readonly Screen?: ComponentType<{ game: ActiveGame }>;
  /** In place of the rule set's title. */
  readonly Title?: ComponentType<{ game: ActiveGame }>;
  readonly BesideBoard?: ComponentType<{ game: ActiveGame; isRunning: boolean }>;
  readonly Result?: Lazy<ResultProps>;
}

/** Places on one feature's screen that another fills. */
interface Slots {
  /** Under Learn on the home screen. */
  readonly NextLesson?: Lazy<object>;
  /** In this device's hall of fame. */
  readonly PuzzleRuns?: Lazy<object>;
  /** On the screen "Play together". */
  readonly OneDevice?: ComponentType<{ isNarrow: boolean }>;
  readonly Contests?: ComponentType<{ hasHost: boolean }>;
}

/** All that the rest of the page knows of a feature. */
export interface Feature {
  /** `#/NAME/ARG` shows the screen called NAME. */
  readonly routes?: Readonly<Record<string, ComponentType<ScreenProps>>>;
  readonly purposes?: { readonly [Kind in PlayPurpose['kind']]?: PurposeViews };
  readonly slots?: Slots;
}

export interface Features extends Required<Feature> {
  /** Resolves once the data services have started. `Provider` gives them to its children. */
  readonly data: Promise<AllServices & { readonly Provider: ComponentType<{ children: ComponentChildren }> }>;
}

export const FeaturesContext = createContext<Features | null>(null);

/** What the listed features provide, all together. */
export function useFeatures(): Features {
  return useContext(FeaturesContext) as Features;
}

/** `load` fetches it ahead of its first use. `fallback` is shown meanwhile. */
type Lazy<Props> = FunctionComponent<Props & { fallback?: ComponentChildren }> & { load(): Promise<unknown> };

/** A component that loads when it is first shown. It and its children may use all services. */
export function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>): Lazy<Props> {
  function Loader(props: Props & { fallback?: ComponentChildren }): JSX.Element {
    const { data } = useFeatures();
    const loaded = useLazy(() => Promise.all([data, load()]));
    if (!loaded) return <>{props.fallback}</>;
    const [{ Provider }, { default: Component }] = loaded;
    return (
      <Provider>
        <Component {...props} />
      </Provider>
    );
  }
  return Object.assign(Loader, { load });
}

type Loaders = Readonly<Record<string, () => Promise<{ default: unknown }>>>;
type PropsOf<Load> = Load extends () => Promise<{ default: (props: infer Props) => unknown }> ? Props & object : never;

/**
 * As `lazy`, for the components in a feature's `screens.ts`. Each `import()` carries the list of every file that it
 * needs, and there those lists stay out of the first load.
 */
export function lazyFrom<Screens extends Loaders>(
  load: () => Promise<{ SCREENS: Screens }>,
): <Name extends keyof Screens>(name: Name) => Lazy<PropsOf<Screens[Name]>> {
  return (name) => lazy(async () => (await load()).SCREENS[name]() as never);
}

interface LinkProps {
  readonly to: string;
  readonly class?: string;
  readonly isPrimary?: boolean;
  readonly children: ComponentChildren;
}

/** A link to a screen, which is left out if no feature has that screen. It looks like a button, unless given a class. */
export function ScreenLink({ to, class: classes = 'button', isPrimary, children }: LinkProps): JSX.Element | null {
  const isThere = Object.hasOwn(useFeatures().routes, to.split('/')[0] || 'home');
  return isThere ? (
    <a class={classes} data-primary={isPrimary || undefined} href={`#/${to}`}>
      {children}
    </a>
  ) : null;
}
