// Each request for an animation frame costs as much as drawing a move, so all that draws shares one.

type Work = (now: number) => void;

let [waiting, running] = [new Set<Work>(), new Set<Work>()];
let isRequested = false;

/** Calls `work` in the next animation frame, once however often it is asked for. */
export function requestFrame(work: Work): void {
  waiting.add(work);
  if (!isRequested) requestAnimationFrame(run);
  isRequested = true;
}

export function cancelFrame(work: Work): void {
  waiting.delete(work);
  running.delete(work);
}

/** Calls `work` in every animation frame. Returns the function that stops it. */
export function everyFrame(work: Work): () => void {
  const step = (now: number): void => {
    requestFrame(step);
    work(now);
  };
  requestFrame(step);
  return () => cancelFrame(step);
}

function run(now: number): void {
  [waiting, running] = [running, waiting];
  isRequested = false;
  for (const work of running) {
    try {
      work(now);
    } catch (error) {
      reportError(error);
    }
  }
  running.clear();
}
