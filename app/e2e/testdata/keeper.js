// Most of the time that a page takes to load goes on unpacking and compiling its program. So a second window keeps
// the compiled program from one test to the next. Each page still starts that program afresh.
if (window === top && location.protocol === "http:") {
  const keeper = /** @type {Window & { program?: WebAssembly.Module }} */ (open("", "keeper", "popup"));
  const { compileStreaming } = WebAssembly;
  const realFetch = fetch;
  window.fetch = (name, options) =>
    keeper.program && String(name).endsWith(".bin") ? new Promise(() => {}) : realFetch(name, options);
  WebAssembly.compileStreaming = async (response) => (keeper.program ??= await compileStreaming(response));
}
