import { reporting } from '../messages';

interface LaunchQueue {
  setConsumer(consumer: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
}

function open(files: readonly (File | Promise<File>)[]): void {
  if (files.length === 0) return;
  reporting(async () => {
    const { receiveFirst } = await import('../screens/share/inbox');
    await receiveFirst(await Promise.all(files.map(async (file) => file)));
  });
}

/** Takes files dropped on any screen, and those that a desktop opens with the installed app. */
export function startIncoming(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    open(files);
  });
  const { launchQueue } = window as { launchQueue?: LaunchQueue };
  launchQueue?.setConsumer(({ files }) => open(files.map((handle) => handle.getFile())));
}
