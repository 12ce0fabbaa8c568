import type { Lab } from './lab';
import type { Row } from './results';
import * as screens from './screens';

const ACTIONS = 2000;

/** Runs in the page. Most shots are undone, or no unit would be left to fire at. */
async function play({ actions, on }: { actions: number; on: typeof screens }) {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const press = async (control: HTMLElement | undefined, changes: string) => {
    if (!control) throw new Error(`Nothing to press at ${location.hash}`);
    const changed = window.stopwatch.changed(changes);
    control.click();
    await new Promise((resolve, reject) => {
      const stuck = () => reject(new Error(`"${changes}" never changed at ${location.hash}`));
      const timer = setTimeout(stuck, 10_000);
      void changed.then(() => resolve(clearTimeout(timer)));
    });
  };
  // A long list is drawn in full once its top has been painted.
  const paint = async () => {
    await new Promise(requestAnimationFrame);
    await new Promise((resume) => setTimeout(resume));
  };
  for (let done = 0, shots = 0; done < actions; done++) {
    const [firer] = all(on.READY_PIECE);
    if (!firer || !all('.titles p')[0]?.textContent.includes('Fire')) {
      await press(all('.places-row button')[0], '.titles p');
      await paint();
      continue;
    }
    await press(firer, on.TITLE);
    await paint();
    const targets = all(on.READY_PIECE);
    await press(targets[shots % targets.length], on.TITLE);
    const ranges = all(on.RANGE);
    if (all(on.ODDS).length === 0) await press(ranges[shots % ranges.length], on.ODDS);
    await press(all(on.ROLL)[0], on.RESULT);
    await paint();
    const isKept = ++shots % 25 === 0;
    await press(all(isKept ? on.BACK : on.UNDO)[0], on.ROSTER);
    if (!isKept) done++;
  }
}

export async function heap(lab: Lab): Promise<Row[]> {
  const page = await lab.open((await lab.app('battle', 0)).url);
  await page.locator(screens.ROSTER).waitFor();
  await page.evaluate(play, { actions: ACTIONS, on: { ...screens } });
  const devtools = await lab.phone.context.newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  await page.close();
  return [{ measure: 'JS heap after 2,000 actions', value: usedSize / 1e6, unit: 'MB', limit: 30 }];
}
