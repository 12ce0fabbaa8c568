import type { Lab } from './lab';
import { relative } from './results';
import { FIRST_SCREEN, ROSTER } from './screens';

export async function start(lab: Lab) {
  const baseline = await lab.baseline();
  const [long, longer] = [await lab.app('battle', 2000), await lab.app('battle', 20_000)];
  const times = await lab.medians({
    baseline: () => lab.timeStart(baseline, 'button'),
    long: () => lab.timeStart(long.url, ROSTER),
    longer: () => lab.timeStart(longer.url, ROSTER),
  });
  return [
    relative('Start to the roster, 2,000 entries', times.long, {
      times: 1.5,
      name: 'baseline start',
      value: times.baseline,
    }),
    relative('Start to the roster, 20,000 entries', times.longer, {
      times: 1.2,
      name: '2,000 entries',
      value: times.long,
    }),
  ];
}

export async function crowd(lab: Lab) {
  const [empty, crowded] = [await lab.app('shelves', 0, 0), await lab.app('shelves', 500, 200)];
  const times = await lab.medians({
    empty: () => lab.timeStart(empty.url, FIRST_SCREEN),
    crowded: () => lab.timeStart(crowded.url, FIRST_SCREEN),
  });
  return [
    relative('Start with 500 armies and 200 battles', times.crowded, {
      times: 1.2,
      name: 'empty app',
      value: times.empty,
    }),
  ];
}
