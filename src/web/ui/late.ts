import { useEffect, useState } from 'preact/hooks';
import { localProblem } from '../../words/problems/local.ts';
import { reportProblem } from '../notices.ts';

/** A module that the first load leaves out: `null` until `load`, an `import()`, has brought it. */
export function useLate<Module>(load: () => Promise<Module>): Module | null {
  const [module, setModule] = useState<Module | null>(null);
  useEffect(() => void load().then(setModule, () => reportProblem(localProblem.notLoaded())), []);
  return module;
}
