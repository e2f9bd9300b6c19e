// Runs the model on a photograph's pixels. It lies beside ONNX Runtime and the model.

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

async function start() {
  const { env, InferenceSession, Tensor } = await import(beside("runtime.js"));
  Object.assign(env.wasm, { numThreads: 1, wasmPaths: { wasm: beside("runtime.wasm") } });
  return { session: await InferenceSession.create(beside("model.onnx")), Tensor };
}

const started = start();

/** @param {ImageData} pixels */
async function find({ data, width, height }) {
  const { session, Tensor } = await started;
  const rgb = new Uint8Array(3 * width * height).map((_zero, i) => data[i + Math.floor(i / 3)]);
  const { found } = await session.run({ photo: new Tensor("uint8", rgb, [height, width, 3]) });
  const [length, columns] = found.dims;
  return Array.from({ length }, (_none, n) => [
    ...found.data.slice(n * columns, (n + 1) * columns),
  ]);
}

// The page hears of a reported error, but not of a rejected promise.
globalThis.onmessage = ({ data, ports: [reply] }) =>
  find(data).then((found) => reply.postMessage(found), reportError);
