// Starting Django under Pyodide: from source the first time, and from saved memory after that.

/** Resolves to the running Pyodide. With no `memory`, its own can be saved before any request. */
export async function startPython({ engine, environment }, memory) {
  const json = async (name) => (await fetch(engine[name].url)).json();
  const wasm = engine["pyodide.asm.wasm"].url;
  const [{ loadPyodide }, runtime, lock, ...archives] = await Promise.all([
    import(engine["pyodide.mjs"].url),
    import(engine["pyodide.asm.mjs"].url),
    ...["pyodide-lock.json", "libraries.json", "source.json"].map(json),
  ]);
  const pyodide = await loadPyodide({
    indexURL: wasm.slice(0, wasm.lastIndexOf("/")),
    stdLibURL: engine["python_stdlib.zip"].url,
    createPyodideModule: async (settings) => {
      const module = await Promise.race([wasmFailure(), runtime.default(settings)]);
      // Pyodide restores saved memory without making room for it.
      if (memory && memory.byteLength > module.HEAP8.length) {
        module._emscripten_resize_heap(memory.byteLength);
      }
      return module;
    },
    lockFileContents: lock,
    env: { ...environment },
    // Files are no part of the saved memory.
    fsInit: (files) => {
      for (const [path, content] of archives.flatMap(Object.entries)) {
        writeFile(files, path, typeof content === "string" ? content : Uint8Array.from(content));
      }
    },
    // Pyodide calls these two experimental, which is why package.json pins its version.
    ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
  });
  pyodide.runPython(
    `from scorekeeper.offline import device; device.${memory ? "wake" : "warm_up"}()`,
  );
  return pyodide;
}

/** Rejects if the module will not load, which Pyodide only logs before it waits for ever. */
function wasmFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const loading = instantiate(...given);
      loading.catch(reject);
      return loading;
    };
  });
}

export function writeFile(files, path, content) {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
}
