import { decodeQR } from 'qr/decode.js';

/** The longest side that is searched: about ten pixels to a module when a code fills the view. */
const LARGEST_SIDE = 1080;
const REST_MILLISECONDS = 30;

export function whyNoCamera(error: unknown): string {
  if (!isSecureContext) return 'The camera works only when Adjutant is opened over HTTPS.';
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') {
    return 'The camera was refused. You can allow it in the browser’s settings for this site.';
  }
  if (name === 'NotFoundError') return 'No camera was found.';
  return 'The camera could not be used. Another app may have it.';
}

/** Shows the rear camera in `video` and reports each QR code that it sees, until `stop` aborts. */
export async function watchForCodes(
  video: HTMLVideoElement,
  onCode: (text: string) => void,
  stop: AbortSignal,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: { ideal: 1920 }, height: { ideal: 1080 } },
  });
  try {
    if (stop.aborted) return;
    video.srcObject = stream;
    const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    while (!stop.aborted) {
      if (!stream.active || !context) throw new Error('The camera has stopped.');
      // iOS pauses the picture whenever the app is put away.
      if (video.paused) video.play().catch(() => undefined);
      const text = document.hidden ? undefined : codeIn(video, context);
      if (text !== undefined) onCode(text);
      await new Promise((resume) => setTimeout(resume, REST_MILLISECONDS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

/** Looks at the middle square of the picture, which is what the player is shown. */
function codeIn(video: HTMLVideoElement, context: CanvasRenderingContext2D): string | undefined {
  const { videoWidth: width, videoHeight: height } = video;
  const side = Math.min(width, height);
  if (side === 0) return undefined;
  const size = Math.min(side, LARGEST_SIDE);
  if (context.canvas.height !== size) context.canvas.width = context.canvas.height = size;
  context.drawImage(video, (width - side) / 2, (height - side) / 2, side, side, 0, 0, size, size);
  try {
    return decodeQR(context.getImageData(0, 0, size, size));
  } catch {
    return undefined;
  }
}
