// The sandboxed frame's only script. It starts a worker, and gives it the page's port.
addEventListener("message", ({ source, data, ports: [port, alarm] }) => {
  // Opened without the sandbox, it would run anyone's code with its own site's origin.
  if (source !== parent || origin !== "null") return;
  // Pyodide needs a module worker, and here one can't be made from a blob.
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(data)}`, { type: "module" });
  worker.postMessage(null, [port]);
  // A program's own stray errors are not the page's.
  worker.onerror = (event) => event.preventDefault();
  alarm.onmessage = () => worker.terminate();
});
