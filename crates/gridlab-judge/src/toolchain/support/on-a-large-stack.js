// Runs a program on Windows with the depth of recursion that it has on Linux.
//
// Usage: node THIS_FILE STACK_MIB HEAP_MIB PROGRAM [ARGUMENT ...]
//
// The main thread's stack is fixed in node.exe, so the program runs in a worker. That loads this
// file again, before the program.
const fs = require("fs");
const { Writable } = require("stream");
const { Worker, isMainThread } = require("worker_threads");

function startWorker([stackMib, heapMib, program, ...argv]) {
  const worker = new Worker(program, {
    argv,
    execArgv: ["--require", __filename],
    resourceLimits: { stackSizeMb: Number(stackMib), maxOldGenerationSizeMb: Number(heapMib) },
    trackUnmanagedFds: false,
    // Or node would use these three itself, and they are replaced below.
    stdin: true,
    stdout: true,
    stderr: true,
  });
  worker.on("error", (error) => console.error(error?.stack ?? error));
  worker.on("exit", (code) => (process.exitCode = code));
}

function writerTo(fd) {
  const write = (chunk, _encoding, done) => {
    fs.writeSync(fd, chunk);
    done();
  };
  return Object.assign(new Writable({ write }), { fd });
}

// A worker's own streams go through the main thread, and lose what is pending when it exits.
function useTheRealStreams() {
  const stdin = fs.createReadStream("", { fd: 0, autoClose: false });
  for (const [name, value] of Object.entries({ stdin, stdout: writerTo(1), stderr: writerTo(2) })) {
    Object.defineProperty(process, name, { value });
  }
}

if (isMainThread) {
  startWorker(process.argv.slice(2));
} else {
  useTheRealStreams();
  require("./as-on-linux.js");
}
