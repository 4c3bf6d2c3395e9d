// The page's side of the phone's own QR decoder.

const MAX_DECODING_MS = 30_000;
const RETRY_MS = 15_000;

/** @type {Promise<Worker | null> | null} */
let loading = null;

/** Fetches the decoder, once. Null if that fails; a later call tries again. */
export function loadDecoder() {
  loading ??= new Promise((resolve) => {
    const worker = new Worker(new URL("decoder-worker.js", import.meta.url), { type: "module" });
    const fail = () => {
      worker.terminate();
      resolve(null);
      setTimeout(() => {
        loading = null;
      }, RETRY_MS);
    };
    worker.onmessage = ({ data: works }) => (works ? resolve(worker) : fail());
    worker.onerror = (event) => {
      event.preventDefault();
      fail();
    };
  });
  return loading;
}

/** @template T @param {Promise<T>} work @param {number} milliseconds @returns {Promise<T | null>} */
function within(work, milliseconds) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(null), milliseconds);
    work.then(resolve).finally(() => clearTimeout(timer));
  });
}

/** @param {number} patience In milliseconds, for a decoder that is still on its way. */
export const decoderWithin = (patience) => within(loadDecoder(), patience);

/**
 * The text of each code, from the top; null if the decoder failed. It takes `picture` away.
 * @param {Worker} decoder @param {ImageData} picture @param {boolean} isFrame
 * @returns {Promise<string[] | null>}
 */
export async function decode(decoder, picture, isFrame) {
  const { port1, port2 } = new MessageChannel();
  const answer = new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  decoder.postMessage({ picture, isFrame }, [port2, picture.data.buffer]);
  const texts = await within(answer, MAX_DECODING_MS);
  port1.close();
  if (!texts) {
    decoder.terminate(); // It is stuck or out of memory: the next picture gets a new one.
    loading = null;
  }
  return texts;
}
