import { expect, test, vi } from 'vitest';
import { cancelFrame, everyFrame, requestFrame } from '../../src/web/platform/frames.ts';

test('all work shares one animation frame, and one that fails or is cancelled stops no other', () => {
  const [frames, errors, done] = [[], [], []];
  vi.stubGlobal('requestAnimationFrame', (work) => frames.push(work));
  vi.stubGlobal('reportError', (error) => errors.push(error.message));
  const cancelled = () => done.push('cancelled');
  requestFrame(() => {
    cancelFrame(cancelled);
    throw new Error('failed');
  });
  requestFrame(cancelled);
  const stop = everyFrame((now) => done.push(now));
  for (const now of [1, 2, 3]) {
    expect(frames).toHaveLength(1);
    if (now === 3) stop();
    frames.pop()(now);
  }
  expect([done, errors, frames]).toEqual([[1, 2], ['failed'], []]);
});
