import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Store } from '../../data/format.ts';
import type { Stored } from '../platform/local-storage.ts';
import type { Ui } from '../ui/context.ts';
import type { DataServices } from './data.ts';
import type { Games } from './games.ts';
import type { RuleSets } from './rule-sets.ts';
import type { SettingsService } from './settings.ts';

/** The services of the first load, which are all that a game needs to start. */
export interface Services extends Ui {
  readonly settings: SettingsService;
  readonly ruleSets: RuleSets;
  readonly games: Games;
}

export type AllServices = Services & DataServices;

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  return useContext(ServicesContext) as Services;
}

/** For a component that was loaded through `lazy`, which waits for the data services. */
export function useAllServices(): AllServices {
  return useContext(ServicesContext) as AllServices;
}

/** A feature's state, which outlives its screens. It is made once, on first use. */
export function useFeatureState<State>(State: new (services: AllServices) => State): State {
  const services = useAllServices();
  return services.once(State, () => new State(services));
}

export function useStored<Value>(store: Store<Value>): Stored<Value> {
  return useAllServices().stored(store);
}
